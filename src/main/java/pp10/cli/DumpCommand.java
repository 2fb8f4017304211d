package pp10.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pp10.object.Executable;
import pp10.project.BuiltFile;

/** {@code pp10 dump}: prints the tables of a file. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class DumpCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "file")
    Path file = Path.of("");

    @Option(names = "--json")
    boolean json;

    DumpCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        List<BuiltFile> files = new Inputs().only(file).files(console);
        BuiltFile built = files.get(0);
        console.report(built.diagnostics(), files);
        if (json) {
            console.print(Json.text(new JsonFacts(console.messages()).of(built)));
            return ExitStatus.of(built.diagnostics());
        }
        DumpTables tables = new DumpTables(console.messages());
        built.units().forEach(unit -> console.print(tables.of(unit)));
        Executable executable = built.executable();
        if (executable != null) {
            console.print(tables.of(executable));
        }
        return ExitStatus.of(built.diagnostics());
    }
}
