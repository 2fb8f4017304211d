package pp10.cli;

import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code pp10 completion}: prints a script that teaches bash and zsh the commands and their options. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class CompletionCommand extends Subcommand {
    CompletionCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        console.print(AutoComplete.bash("pp10", Cli.parser(console, "")));
        return ExitStatus.DONE;
    }
}
