package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnimateTest extends CommandLineTestBase {
    @Test
    void theEndingOfTheOutputChoosesWhatIsDrawn() throws IOException {
        writeWorkedExample();
        shell.ok("animate main.pp -o link.GIF --no-motion --width 320");
        assertThat(Files.readAllBytes(shell.path("link.GIF"))).startsWith("GIF89a".getBytes(StandardCharsets.US_ASCII));
        shell.ok("animate main.pp -o step.png --to 13 --width 640 --dark");
        assertThat(ImageIO.read(shell.path("step.png").toFile()).getHeight()).isEqualTo(360);
        shell.ok("animate main.pp -o deck/one --from 12 --to 13 --width 640 --dark");
        assertThat(shell.path("deck/one").toFile().list()).containsExactlyInAnyOrder("link-012.png", "link-013.png");
        assertThat(shell.path("deck/one/link-013.png")).hasSameBinaryContentAs(shell.path("step.png"));
    }

    @Test
    void aFailingLinkIsDrawnButABrokenSourceIsNot() {
        writeCaller("main.pp");
        Shell.Result result = shell.pp10("animate main.pp -o hole.png --width 320");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("missing-module");
        assertThat(shell.path("hole.png")).isNotEmptyFile();
        shell.write("main.pp", "program main; begin");
        assertThat(shell.pp10("animate main.pp -o none.png").status()).isEqualTo(1);
        assertThat(shell.path("none.png")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", " -o main.pp", " -o film.mp4", " -o a.png --to 17", " -o a.png --width 9", " -o no/a.png"})
    void aWrongCallChangesNothing(String options) {
        writeWorkedExample();
        assertThat(shell.pp10("animate main.pp" + options).status()).isEqualTo(2);
        assertThat(shell.path("").toFile().list()).containsExactlyInAnyOrder("main.pp", "counter.pp");
        assertThat(shell.read("main.pp")).startsWith("program main;");
    }
}
