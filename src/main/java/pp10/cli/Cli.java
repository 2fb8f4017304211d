package pp10.cli;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import pp10.project.SafeFiles;
import pp10.source.Message;
import pp10.source.Messages;

/** Turns arguments into a command, runs it, and turns whatever goes wrong into a message and a status. */
public final class Cli {
    private static final List<String> COMMANDS =
            List.of("run", "check", "compile", "link", "archive", "dump", "graph", "animate", "test", "completion");

    private Cli() {}

    public static int execute(Terminal terminal, String... arguments) {
        Console console = new Console(terminal, Messages.of(language(arguments).orElse(terminal.locale())));
        try {
            int status = dispatch(console, Arguments.inOrder(arguments, COMMANDS));
            console.flush();
            return status;
        } catch (WrongCall e) {
            return complain(console, e.reason(), ExitStatus.WRONG_CALL);
        } catch (UncheckedIOException e) {
            // No exception type tells a closed pipe. Where the system's words lack "pipe", it is one more failure.
            boolean isClosedPipe = String.valueOf(e.getMessage()).contains("pipe");
            Message message = Message.of("cli.stream-failed", SafeFiles.reason(Objects.requireNonNull(e.getCause())));
            return isClosedPipe ? ExitStatus.CLOSED_PIPE : complain(console, message, ExitStatus.WRONG_CALL);
        } catch (OutOfMemoryError e) {
            return complain(console, Message.of("cli.out-of-memory"), ExitStatus.INTERNAL_ERROR);
        } catch (RuntimeException | StackOverflowError e) {
            return complain(console, Message.of("cli.internal-error", e.toString()), ExitStatus.INTERNAL_ERROR);
        }
    }

    /** The parser for one command, or for all of them if {@code name} is none of theirs. */
    static CommandLine parser(Console console, String name) {
        CommandLine parser = new CommandLine(new OpenCommand(console, COMMANDS));
        // Reading a command's annotations is a good part of the start-up time, so only the one in use is read.
        for (String command : COMMANDS.contains(name) ? List.of(name) : COMMANDS) {
            parser.addSubcommand(command, command(command, console));
        }
        return parser.setResourceBundle(console.messages().bundle("help"))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100);
    }

    private static Subcommand command(String name, Console console) {
        return switch (name) {
            case "run" -> new RunCommand(console);
            case "check" -> new CheckCommand(console);
            case "compile" -> new CompileCommand(console);
            case "link" -> new LinkCommand(console);
            case "archive" -> new ArchiveCommand(console);
            case "test" -> new TestCommand(console);
            case "completion" -> new CompletionCommand(console);
            case "dump" -> new DumpCommand(console);
            case "graph" -> new GraphCommand(console);
            case "animate" -> new AnimateCommand(console);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static int dispatch(Console console, String[] arguments) {
        Optional<Subcommand> plain = withoutOptions(console, List.of(arguments));
        if (plain.isPresent()) {
            return plain.get().run();
        }
        ParseResult parsed;
        try {
            parsed = parser(console, arguments.length == 0 ? "" : arguments[0]).parseArgs(arguments);
        } catch (ParameterException e) {
            throw new WrongCall(CallErrors.explain(e));
        }
        // No lambda may name CommandLine: that would keep it out of the launcher's class archive.
        ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        CommandLine chosen = last.commandSpec().commandLine();
        if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested()) {
            console.print(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
            return ExitStatus.DONE;
        }
        if (parsed.isVersionHelpRequested()) {
            console.print(
                    "PP10 Workbench " + ResourceBundle.getBundle("version").getString("version") + "\n");
            return ExitStatus.DONE;
        }
        return chosen.<Subcommand>getCommand().run();
    }

    /** Making a parser takes as long as all the rest of a short run, and the commonest calls have nothing to parse. */
    private static Optional<Subcommand> withoutOptions(Console console, List<String> words) {
        if (words.stream().anyMatch(word -> word.startsWith("-") || word.isEmpty())) {
            return Optional.empty();
        }
        try {
            if (words.size() > 1 && words.get(0).equals("run")) {
                RunCommand run = new RunCommand(console);
                words.stream().skip(1).map(Path::of).forEach(run.inputs.paths::add);
                return Optional.of(run);
            }
            if (words.isEmpty() || (words.size() == 1 && !COMMANDS.contains(words.get(0)))) {
                OpenCommand open = new OpenCommand(console, COMMANDS);
                open.given = words.isEmpty() ? null : Path.of(words.get(0));
                return Optional.of(open);
            }
            return Optional.empty();
        } catch (InvalidPathException forTheParserToExplain) {
            return Optional.empty();
        }
    }

    /** Read ahead of the parser, whose own errors and help must be in that language. */
    private static Optional<Locale> language(String[] arguments) {
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i].startsWith("--lang=")) {
                return Optional.of(Locale.forLanguageTag(arguments[i].substring("--lang=".length())));
            }
            if (arguments[i].equals("--lang") && i + 1 < arguments.length) {
                return Optional.of(Locale.forLanguageTag(arguments[i + 1]));
            }
        }
        return Optional.empty();
    }

    private static int complain(Console console, Message message, int status) {
        console.remark(Message.of("cli.complaint", message));
        console.err().flush();
        return status;
    }
}
