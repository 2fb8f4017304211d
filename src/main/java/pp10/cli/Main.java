package pp10.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** Where the process starts. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // No option takes a date, and picocli would load all of those classes to be ready for one.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        // Not System.out, which would hide a full disk or a closed pipe.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        Terminal terminal =
                new Terminal(Path.of("").toAbsolutePath(), System.in, out, System.err, Locale.getDefault(), screen());
        int status = Cli.execute(terminal, arguments);
        if (status != ExitStatus.WINDOW_OPEN) {
            System.exit(status);
        }
    }

    /** Java cannot tell whether standard error is a terminal, so the launcher says. */
    private static Terminal.Screen screen() {
        if (!Boolean.getBoolean("pp10.terminal")) {
            return Terminal.Screen.NONE;
        }
        boolean refusesColour =
                !Objects.toString(System.getenv("NO_COLOR"), "").isEmpty() || "dumb".equals(System.getenv("TERM"));
        return refusesColour ? Terminal.Screen.PLAIN : Terminal.Screen.COLOUR;
    }
}
