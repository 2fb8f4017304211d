package pp10.scene.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.linker.LinkOptions;
import pp10.loader.LoadOptions;
import pp10.loader.LoadOptions.Relocate;
import pp10.project.Build;
import pp10.project.BuildRequest;
import pp10.project.Project;
import pp10.scene.Box;
import pp10.scene.Scene;
import pp10.scene.link.Writing;
import pp10.source.Messages;

class LoadSceneTest {
    private static final Box AREA = new Box(0, 0, 1200, 1400);

    @Test
    void oneRowReadsAsCompiledLinkedAndLoaded() {
        List<String> lines = linesAtEnd(sceneOf("relocation", new LoadOptions(0, 4000, Relocate.PATCH)));
        assertThat(lines)
                .contains("36 total 1036 total 5036 total")
                .anyMatch(line ->
                        line.matches("\\d+ LDA \\?ledger.total \\d+ LDA 1036 total \\d+ LDA 5036 1036 \\+ 4000"));
    }

    @Test
    void withRegistersTheOperandsStayAndSayWhatTheyReach() {
        List<String> lines = linesAtEnd(sceneOf("counter", new LoadOptions(5000, 700, Relocate.REGISTERS)));
        assertThat(lines).contains("11 CAL ?counter.bump 12 CAL 18 bump 5012 CAL 18 reaches 5018");
    }

    @ParameterizedTest
    @CsvSource({"shared-library, PATCH", "shared-library, REGISTERS", "calculator, PATCH", "assembly, PATCH"})
    void everyMomentDrawsItsThreeColumnsInASmallAreaToo(String example, Relocate way) {
        LoadScene scene = sceneOf(example, new LoadOptions(100, 7, way));
        for (double position = 0; position <= scene.steps(); position += Math.max(0.25, scene.steps() / 60.0)) {
            assertThat(Writing.of(scene, new Box(0, 0, 500, 160), position, Messages.FRENCH)
                            .texts())
                    .contains("COMPILÉ", "LIÉ", "CHARGÉ");
            assertThat(Messages.FRENCH.text(
                            scene.caption(Scene.stepAt(position)).text()))
                    .endsWith(".");
        }
    }

    private static LoadScene sceneOf(String example, LoadOptions options) {
        Build build = new Project(Path.of("projects-examples", example))
                .build(new BuildRequest(Map.of(), null, LinkOptions.DEFAULT, false));
        return new LoadScene(build.load(build.executable(), options));
    }

    private static List<String> linesAtEnd(LoadScene scene) {
        return Writing.of(scene, AREA, scene.steps(), Messages.ENGLISH).linesIn(AREA).stream()
                .map(line -> String.join(" ", line))
                .toList();
    }
}
