package pp10.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pp10.linker.LinkOptions;
import pp10.object.UnitKind;
import pp10.project.Build;
import pp10.project.BuildRequest;
import pp10.project.Builds;
import pp10.project.BuiltFile;
import pp10.project.FileNames;
import pp10.project.InputFile;
import pp10.project.Project;
import pp10.source.DiagnosticException;
import pp10.source.Message;

/** The files and folders that a command is given, and how they become a build. */
final class Inputs {
    @Parameters(arity = "1..*", paramLabel = "INPUT", descriptionKey = "input")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--encoding", paramLabel = "NAME", order = 90)
    @Nullable
    Charset encoding;

    private boolean isSubmission;

    /** One input alone, with the same options. */
    Inputs only(Path path) {
        Inputs one = new Inputs();
        one.paths.add(path);
        one.encoding = encoding;
        return one;
    }

    /** The same, to be built as grading does. */
    Inputs submission(Path path) {
        Inputs one = only(path);
        one.isSubmission = true;
        return one;
    }

    /** A folder, or a program's source given alone, brings in what it reaches. Several inputs are linked exactly. */
    Build build(Console console, LinkOptions options) {
        Path first = paths.get(0);
        Path path = console.resolve(first);
        if (paths.size() == 1 && Files.isDirectory(path)) {
            return build(new Project(path, first, true, encoding), null, options);
        }
        if (paths.size() == 1 && Files.isRegularFile(path) && isProgramSource(console, first)) {
            return build(projectAround(console, first), path, options);
        }
        return Builds.of(files(console), options);
    }

    private Build build(Project project, @Nullable Path program, LinkOptions options) {
        BuildRequest request = new BuildRequest(Map.of(), program, options, false);
        return isSubmission ? project.buildLeniently(request) : project.build(request);
    }

    /** Each input on its own. One that is named twice counts once. */
    List<BuiltFile> files(Console console) {
        Map<Path, Path> distinct = new LinkedHashMap<>();
        for (Path given : paths) {
            if (Files.isDirectory(console.resolve(given))) {
                throw new WrongCall(Message.of("cli.folder-among-files", FileNames.shown(given)));
            }
            distinct.putIfAbsent(console.resolve(given).normalize(), given);
        }
        return List.copyOf(distinct.values()).parallelStream()
                .map(given -> BuiltFile.of(read(console, given)))
                .toList();
    }

    private boolean isProgramSource(Console console, Path given) {
        return BuiltFile.headerOf(read(console, given))
                .filter(header -> header.kind() == UnitKind.PROGRAM)
                .isPresent();
    }

    private InputFile read(Console console, Path given) {
        Path path = console.resolve(given);
        String name = FileNames.shown(given);
        try {
            return InputFile.read(
                    path,
                    name,
                    encoding != null
                            ? encoding
                            : projectAround(console, given).settings().encoding());
        } catch (DiagnosticException e) {
            InputFile file = InputFile.read(path, name, StandardCharsets.UTF_8);
            return file.kind().isUnitText() ? new InputFile(path, file.kind(), file.text(), e.diagnostic()) : file;
        }
    }

    private Project projectAround(Console console, Path file) {
        Path folder = file.resolveSibling("");
        return new Project(console.resolve(folder), folder, false, encoding);
    }
}
