package pp10.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pp10.linker.LinkOptions;

class ProjectTest {
    @Test
    void onlyTheFileWhoseTextChangedIsCompiledAgain() {
        Project project = new Project(Path.of("projects-examples/counter"));
        Path main = project.folder().resolve("main.pp");
        Path counter = project.folder().resolve("counter.pp");
        Build first = project.build(new BuildRequest(Map.of(), null, LinkOptions.DEFAULT, true));
        String edited = first.file(main).orElseThrow().text().text().replace("step := 2", "step := 3");
        Build second = project.build(new BuildRequest(Map.of(main, edited), null, LinkOptions.DEFAULT, true));
        assertThat(second.file(counter).orElseThrow())
                .isSameAs(first.file(counter).orElseThrow());
        assertThat(second.executable().code().get(4)).hasToString("LDI 3");
    }
}
