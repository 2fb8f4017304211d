package pp10.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.linker.Library;
import pp10.linker.Link;
import pp10.loader.Load;
import pp10.loader.LoadOptions;
import pp10.loader.Loader;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.source.Diagnostic;
import pp10.source.Names;

/**
 * The result of building, at one moment. Nothing in it ever changes.
 *
 * @param files every file that was built, whether or not the program reaches it
 * @param reached the files that went into the link, or would have
 * @param diagnostics those of the reached files, of the project file and of the link
 * @param link null if a reached file has an error, or if the program is an executable or a listing
 * @param executable null if there is any error among {@code diagnostics}
 */
public record Build(
        List<BuiltFile> files,
        List<BuiltFile> reached,
        List<Diagnostic> diagnostics,
        @Nullable Link link,
        @Nullable Executable executable) {

    public Build {
        files = List.copyOf(files);
        reached = List.copyOf(reached);
        diagnostics = List.copyOf(diagnostics);
    }

    static Build failed(List<BuiltFile> files, Diagnostic error) {
        return new Build(files, List.of(), List.of(error), null, null);
    }

    /** The diagnostics of this build, then those of the files that it does not reach. */
    public List<Diagnostic> allDiagnostics() {
        Stream<Diagnostic> ofFiles = files.stream().flatMap(file -> file.diagnostics().stream());
        return Stream.concat(diagnostics.stream(), ofFiles).distinct().toList();
    }

    /** The file that a diagnostic's place names. */
    public Optional<BuiltFile> file(String name) {
        return files.stream().filter(file -> file.name().equals(name)).findFirst();
    }

    public Optional<BuiltFile> file(Path path) {
        return files.stream().filter(file -> file.path().equals(path)).findFirst();
    }

    /** The file that holds a unit; one that was reached, if there is a choice. */
    public Optional<BuiltFile> fileOfUnit(String unit) {
        return Stream.concat(reached.stream(), files.stream())
                .filter(file ->
                        (file.header() != null && Names.same(file.header().name(), unit))
                                || file.units().stream().anyMatch(held -> Names.same(held.name(), unit)))
                .findFirst();
    }

    /** Loads an executable of this build, with the shared libraries that the build has found for it. */
    public Load load(Executable program, LoadOptions options) {
        List<Library> libraries = reached.stream()
                .filter(file -> file.kind() == FileKind.SHARED)
                .map(Builds::library)
                .toList();
        return Loader.load(program, reached.get(0).name(), libraries, options);
    }

    /** The name of a unit's source, as diagnostics give it. */
    public String sourceName(PlacedUnit unit) {
        String recorded = unit.info().debug().source();
        return fileOfUnit(unit.info().name())
                .map(file -> file.kind().isUnitText() ? file.name() : FileNames.sibling(file.name(), recorded))
                .orElse(
                        reached.isEmpty()
                                ? recorded
                                : FileNames.sibling(reached.get(0).name(), recorded));
    }
}
