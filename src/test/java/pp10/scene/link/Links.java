package pp10.scene.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pp10.linker.Link;
import pp10.linker.LinkOptions;
import pp10.project.BuildRequest;
import pp10.project.Project;

/** Links to draw. */
public final class Links {
    private Links() {}

    /** The course's worked example, after some replacements in its main program. */
    public static Link counter(String... replacements) {
        return counterIn(List.of(), replacements);
    }

    public static Link counterIn(List<String> order, String... replacements) {
        Path folder = Path.of("projects-examples/counter").toAbsolutePath();
        try {
            String main = Files.readString(folder.resolve("main.pp"));
            for (int i = 0; i < replacements.length; i += 2) {
                assertThat(main).contains(replacements[i]);
                main = main.replace(replacements[i], replacements[i + 1]);
            }
            Map<Path, String> texts = Map.of(folder.resolve("main.pp"), main);
            return new Project(folder)
                    .build(new BuildRequest(texts, null, LinkOptions.DEFAULT.withOrder(order), false))
                    .link();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
