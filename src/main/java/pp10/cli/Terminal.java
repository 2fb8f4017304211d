package pp10.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;

/** All that a command knows of the process around it, so that a test can stand in for that. */
public record Terminal(Path folder, InputStream in, OutputStream out, OutputStream err, Locale locale, Screen screen) {
    /** What standard error is shown on. */
    public enum Screen {
        /** A file or a pipe. */
        NONE,
        PLAIN,
        COLOUR
    }
}
