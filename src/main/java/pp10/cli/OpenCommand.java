package pp10.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pp10.source.Message;
import pp10.source.Names;
import pp10.workbench.Platform;
import pp10.workbench.Workbench;

/** {@code pp10 [PATH]}: opens the workbench. */
@CommandLine.Command(name = "pp10", sortOptions = false, abbreviateSynopsis = true)
final class OpenCommand extends Subcommand {
    private final List<String> otherCommands;

    @Parameters(index = "0", arity = "0..1", paramLabel = "PATH", descriptionKey = "path")
    @Nullable
    Path given;

    /** Taken only so that a misspelt command is reported as one, and not by its arguments. */
    @Parameters(index = "1..*", hidden = true, descriptionKey = "path")
    List<String> extra = new ArrayList<>();

    @Option(names = "--version", versionHelp = true)
    boolean version;

    OpenCommand(Console console, List<String> otherCommands) {
        super(console);
        this.otherCommands = otherCommands;
    }

    @Override
    int run() {
        checkPath();
        Path path = given == null ? null : console.resolve(given);
        if (!extra.isEmpty()) {
            throw new WrongCall(Message.of("cli.see-help", Message.of("cli.extra-argument", extra.get(0)), "pp10"));
        }
        Platform.prepare();
        if (!hasDisplay()) {
            throw new WrongCall(Message.of("cli.no-display"));
        }
        Workbench.launch(path, language == null ? null : Locale.forLanguageTag(language.name()));
        return ExitStatus.WINDOW_OPEN;
    }

    /** A word that is no file is most likely meant for a command. */
    void checkPath() {
        if (given != null && !Files.exists(console.resolve(given))) {
            String word = String.valueOf(given);
            throw new WrongCall(Names.nearest(word, otherCommands)
                    .map(command -> Message.of("cli.misspelt-command", word, command))
                    .orElse(Message.of("cli.no-such-path", word)));
        }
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
