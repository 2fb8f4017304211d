package pp10.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

    @Test
    void typingReadsNoOtherFileButTheNextFullBuildDoes(@TempDir Path folder) throws IOException {
        Path main = Files.writeString(folder.resolve("main.pp"), "program main; begin end.");
        Path other = Files.writeString(folder.resolve("other.pp"), "module other; var x;");
        Project project = new Project(folder);
        Build first = project.build(new BuildRequest(Map.of(), null, LinkOptions.DEFAULT, true));
        Files.writeString(other, "module renamed; var x;");
        Map<Path, String> typed = Map.of(main, "program main; begin write(1) end.");
        Build second = project.build(new BuildRequest(typed, null, LinkOptions.DEFAULT, true, true, () -> {}));
        assertThat(second.file(main).orElseThrow().text().text()).isEqualTo(typed.get(main));
        assertThat(second.file(other)).containsSame(first.file(other).orElseThrow());
        Build third = project.build(new BuildRequest(typed, null, LinkOptions.DEFAULT, true));
        assertThat(third.fileOfUnit("renamed")).isPresent();
    }
}
