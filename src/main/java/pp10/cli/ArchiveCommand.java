package pp10.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pp10.object.Format;
import pp10.object.ObjectFile;
import pp10.object.format.FormatWriter;
import pp10.project.BuiltFile;
import pp10.project.Bundle;
import pp10.project.FileKind;

/** {@code pp10 archive}: makes a library. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class ArchiveCommand extends Subcommand {
    @Mixin
    Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "LIB.ppa",
            required = true)
    Path output = Path.of("");

    ArchiveCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        List<BuiltFile> files = inputs.files(console);
        // A library may be made from its earlier self and further objects.
        Outputs.check(
                console,
                output,
                files.stream().filter(file -> file.kind() != FileKind.LIBRARY).toList());
        Bundle bundle = Bundle.of(Format.LIBRARY, files, false);
        console.report(bundle.diagnostics(), files);
        ObjectFile library = bundle.file();
        if (library != null) {
            Outputs.write(console, output, FormatWriter.text(library));
        }
        return ExitStatus.of(bundle.diagnostics());
    }
}
