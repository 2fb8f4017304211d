package pp10.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;

/** Where the process starts. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Not System.out, which would hide a full disk or a closed pipe.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        Terminal terminal = new Terminal(Path.of("").toAbsolutePath(), System.in, out, System.err, Locale.getDefault());
        int status = Cli.execute(terminal, arguments);
        if (status != Status.WINDOW_OPEN) {
            System.exit(status);
        }
    }
}
