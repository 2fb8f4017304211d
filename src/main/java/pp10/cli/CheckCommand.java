package pp10.cli;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pp10.linker.LinkOptions;
import pp10.project.Build;

/** {@code pp10 check}: compiles and links, and writes nothing. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class CheckCommand extends Subcommand {
    @Mixin
    Inputs inputs = new Inputs();

    @Option(names = "--json")
    boolean json;

    CheckCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        Build build = inputs.build(console, LinkOptions.DEFAULT);
        if (json) {
            console.print(Json.text(new JsonFacts(console.messages()).ofDiagnostics(build.diagnostics())));
        }
        return console.report(build);
    }
}
