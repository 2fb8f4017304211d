package pp10.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    /** A command that stopped early would leave classes out of the archive, and only the time would show it. */
    @Test
    void eachCommandGoesAsFarAsItIsMeantTo(@TempDir Path folder) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        List<Integer> statuses = Rehearsal.runCommands(folder, out);

        assertThat(statuses)
                .as(out.toString(UTF_8))
                .containsExactly(ExitStatus.FAULT, ExitStatus.LIMIT, 0, 1, 0, ExitStatus.FAULT, 1);
        assertThat(out.toString(UTF_8)).contains("[division-by-zero]");
    }
}
