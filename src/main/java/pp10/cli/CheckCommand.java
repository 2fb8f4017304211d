package pp10.cli;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import pp10.linker.LinkOptions;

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
