package pp10.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pp10.object.ObjectFile;
import pp10.object.format.FormatWriter;
import pp10.project.BuiltFile;
import pp10.project.FileNames;
import pp10.source.Diagnostic;
import pp10.source.Message;

/** {@code pp10 compile}: writes an object beside each source. If any source has an error, it writes none. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class CompileCommand extends Subcommand {
    @Mixin
    Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT")
    @Nullable
    Path output;

    CompileCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        List<BuiltFile> files = inputs.files(console);
        if (output != null && files.size() > 1) {
            throw new WrongCall(Message.of("cli.one-output"));
        }
        Map<Path, BuiltFile> targets = new LinkedHashMap<>();
        for (BuiltFile file : files) {
            if (!file.kind().isUnitText() && !file.hasErrors()) {
                throw new WrongCall(Message.of("cli.not-a-source", file.name()));
            }
            Path target =
                    output != null ? output : Path.of(file.name()).resolveSibling(FileNames.stem(file.path()) + ".ppo");
            Outputs.check(console, target, List.of(file));
            BuiltFile rival = targets.put(target, file);
            if (rival != null) {
                throw new WrongCall(Message.of("cli.same-output", rival.name(), file.name(), FileNames.shown(target)));
            }
        }
        List<Diagnostic> diagnostics =
                files.stream().flatMap(file -> file.diagnostics().stream()).toList();
        console.report(diagnostics, files);
        int status = ExitStatus.of(diagnostics);
        if (status == ExitStatus.DONE) {
            targets.forEach((target, file) -> Outputs.write(
                    console,
                    target,
                    FormatWriter.text(ObjectFile.of(file.units().get(0)))));
        }
        return status;
    }
}
