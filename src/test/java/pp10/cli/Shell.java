package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Calls the command line in this process, in a folder of the test's own. */
public final class Shell {
    /** What a call did. */
    public record Result(int status, String out, String err) {
        private static final Pattern HEADLINE = Pattern.compile("(?m)^(?:(\\S.*?): )?(?:error|warning)\\[([a-z-]+)]");

        /** Standard output, with a comma for each line end but the last. */
        public String joined() {
            return String.join(",", out.lines().toList());
        }

        /** Each diagnostic, as {@code main.pp:2:23 missing-symbol}, or as its code alone if it has no place. */
        public List<String> diagnostics() {
            return HEADLINE.matcher(err)
                    .results()
                    .map(match -> (match.group(1) == null ? "" : match.group(1) + " ") + match.group(2))
                    .toList();
        }
    }

    private final Path folder;

    private final Terminal.Screen screen;

    public Shell(Path folder) {
        this(folder, Terminal.Screen.NONE);
    }

    public Shell(Path folder, Terminal.Screen screen) {
        this.folder = folder;
        this.screen = screen;
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    public Shell write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public Shell write(String name, byte[] bytes) {
        try {
            Files.createDirectories(path(name).getParent());
            Files.write(path(name), bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String read(String name) {
        try {
            return Files.readString(path(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void delete(String... names) {
        for (String name : names) {
            assertThat(path(name).toFile().delete()).as("%s was there", name).isTrue();
        }
    }

    /** Calls {@code pp10} with the words of a command, and no input. */
    public Result pp10(String command) {
        return pp10(command, "");
    }

    public Result pp10(String command, String input) {
        return call(input, command.split(" "));
    }

    /** Calls a command that must succeed. */
    public Result ok(String command) {
        Result result = pp10(command);
        assertThat(result.status()).as("%s: %s", command, result.err()).isZero();
        return result;
    }

    public Result call(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        int status = Cli.execute(new Terminal(folder, in, out, err, Locale.ENGLISH, screen), arguments);
        Result result = new Result(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
        assertThat(status).as(result.err()).isNotEqualTo(ExitStatus.INTERNAL_ERROR);
        return result;
    }
}
