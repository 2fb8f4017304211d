package pp10.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;
import pp10.object.Executable;
import pp10.project.BuiltFile;

/** {@code pp10 dump}: prints the tables of a file. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class DumpCommand extends Command {
    @Parameters(paramLabel = "FILE", descriptionKey = "file")
    Path file = Path.of("");

    DumpCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        Inputs inputs = new Inputs();
        inputs.paths.add(file);
        List<BuiltFile> files = inputs.files(console);
        BuiltFile built = files.get(0);
        console.report(built.diagnostics(), files);
        DumpTables tables = new DumpTables(console.messages());
        built.units().forEach(unit -> console.print(tables.of(unit)));
        Executable executable = built.executable();
        if (executable != null) {
            console.print(tables.of(executable));
        }
        return Status.of(built.diagnostics());
    }
}
