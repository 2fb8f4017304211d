package pp10.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.assembler.Assembler;
import pp10.assembler.Assembly;
import pp10.assembler.Listing;
import pp10.compiler.Compilation;
import pp10.compiler.Compiler;
import pp10.linker.LinkInput;
import pp10.linker.ReturnChecks;
import pp10.object.Executable;
import pp10.object.ObjectUnit;
import pp10.object.UnitHeader;
import pp10.object.UnitInfo;
import pp10.object.format.ExecutableReader;
import pp10.object.format.ObjectReader;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticException;
import pp10.source.SourceText;

/**
 * What one file holds, once it has been compiled, assembled or parsed.
 *
 * @param header of the unit in a source, even a broken one; of the first unit in an object
 * @param units none if the file has an error
 * @param importedModules what its units import from, in order; known even for a broken source
 * @param compilation for a PP source
 * @param assembly for an assembly file
 * @param executable for an executable or a listing
 */
public record BuiltFile(
        InputFile input,
        @Nullable UnitHeader header,
        List<ObjectUnit> units,
        List<String> importedModules,
        List<Diagnostic> diagnostics,
        @Nullable Compilation compilation,
        @Nullable Assembly assembly,
        @Nullable Executable executable) {

    public static BuiltFile of(InputFile input) {
        return of(input, () -> {});
    }

    static BuiltFile of(InputFile input, Runnable betweenPasses) {
        Diagnostic problem = input.problem();
        if (problem != null) {
            return broken(input, problem);
        }
        try {
            return switch (input.kind()) {
                case SOURCE -> compiled(input, Compiler.compile(input.text(), betweenPasses));
                case ASSEMBLY ->
                    assembled(input, Assembler.assemble(input.text())).withReturnsChecked();
                case LISTING -> listed(input, Listing.read(input.text()));
                case OBJECT ->
                    stored(input, ObjectReader.read(input.text()).units()).withReturnsChecked();
                case LIBRARY, SHARED ->
                    stored(input, ObjectReader.read(input.text()).units());
                case EXECUTABLE -> linked(input, ExecutableReader.read(input.text()), List.of());
            };
        } catch (DiagnosticException e) {
            return broken(input, e.diagnostic());
        }
    }

    public Path path() {
        return input.path();
    }

    /** As diagnostics call it. */
    public String name() {
        return input.name();
    }

    public FileKind kind() {
        return input.kind();
    }

    public SourceText text() {
        return input.text();
    }

    public boolean hasErrors() {
        return Diagnostic.anyError(diagnostics);
    }

    public List<LinkInput> linkInputs() {
        return units.stream()
                .map(unit -> kind() == FileKind.ASSEMBLY
                        ? new LinkInput(name(), unit, LinkInput.Notation.ASSEMBLY)
                        : new LinkInput(name(), unit))
                .toList();
    }

    /** The header of a source, read without compiling it. */
    public static Optional<UnitHeader> headerOf(InputFile input) {
        return switch (input.kind()) {
            case SOURCE -> Compiler.header(input.text());
            case ASSEMBLY -> Assembler.header(input.text());
            default -> Optional.empty();
        };
    }

    private BuiltFile withReturnsChecked() {
        List<Diagnostic> all = new ArrayList<>(diagnostics);
        linkInputs().forEach(unit -> all.addAll(ReturnChecks.of(unit)));
        return new BuiltFile(
                input, header, units, importedModules, List.copyOf(all), compilation, assembly, executable);
    }

    private static BuiltFile compiled(InputFile input, Compilation result) {
        List<ObjectUnit> units = Stream.ofNullable(result.object()).toList();
        return new BuiltFile(
                input, result.header(), units, result.importedModules(), result.diagnostics(), result, null, null);
    }

    private static BuiltFile assembled(InputFile input, Assembly result) {
        List<ObjectUnit> units = Stream.ofNullable(result.unit()).toList();
        return new BuiltFile(
                input,
                headerOf(input).orElse(null),
                units,
                result.importedModules(),
                result.diagnostics(),
                null,
                result,
                null);
    }

    private static BuiltFile listed(InputFile input, Listing listing) {
        return linked(input, listing.executable(), listing.diagnostics());
    }

    private static BuiltFile stored(InputFile input, List<ObjectUnit> units) {
        UnitInfo first = units.get(0).info();
        List<String> modules =
                units.stream().flatMap(unit -> unit.importedModules().stream()).toList();
        return new BuiltFile(
                input, new UnitHeader(first.kind(), first.name()), units, modules, List.of(), null, null, null);
    }

    private static BuiltFile linked(InputFile input, @Nullable Executable executable, List<Diagnostic> diagnostics) {
        return new BuiltFile(input, null, List.of(), List.of(), diagnostics, null, null, executable);
    }

    private static BuiltFile broken(InputFile input, Diagnostic error) {
        return new BuiltFile(
                input, headerOf(input).orElse(null), List.of(), List.of(), List.of(error), null, null, null);
    }
}
