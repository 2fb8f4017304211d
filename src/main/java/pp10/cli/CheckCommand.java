package pp10.cli;

import pp10.linker.LinkOptions;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** {@code pp10 check}: compiles and links, and writes nothing. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class CheckCommand extends Command {
    @Mixin
    Inputs inputs = new Inputs();

    CheckCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        return console.report(inputs.build(console, LinkOptions.DEFAULT));
    }
}
