package pp10.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pp10.source.Message;
import pp10.source.Names;
import pp10.workbench.Platform;
import pp10.workbench.Workbench;

/** {@code pp10 [PATH]}: opens the workbench. */
@CommandLine.Command(name = "pp10", sortOptions = false, abbreviateSynopsis = true)
final class OpenCommand extends Command {
    private final List<String> otherCommands;

    @Parameters(arity = "0..2", paramLabel = "PATH", descriptionKey = "path")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--version", versionHelp = true)
    boolean version;

    OpenCommand(Console console, List<String> otherCommands) {
        super(console);
        this.otherCommands = otherCommands;
    }

    @Override
    int run() {
        Path path = paths.isEmpty() ? null : console.resolve(paths.get(0));
        if (path != null && !Files.exists(path)) {
            String word = paths.get(0).toString();
            throw new WrongCall(Names.nearest(word, otherCommands)
                    .map(command -> Message.of("cli.misspelt-command", word, command))
                    .orElse(Message.of("cli.no-such-path", word)));
        }
        if (paths.size() > 1) {
            throw new WrongCall(Message.of("cli.see-help", Message.of("cli.extra-argument", paths.get(1)), "pp10"));
        }
        Platform.prepare();
        if (!hasDisplay()) {
            throw new WrongCall(Message.of("cli.no-display"));
        }
        Workbench.launch(path, language == null ? null : Locale.forLanguageTag(language.name()));
        return Status.WINDOW_OPEN;
    }

    /** A display may be named and yet be out of reach, as after a remote login. */
    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance();
        } catch (AWTError | UnsatisfiedLinkError e) {
            return false;
        }
    }
}
