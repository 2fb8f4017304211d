package pp10.loader;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.object.Relocation;
import pp10.pcode.Instruction;
import pp10.source.Diagnostic;

/**
 * All that a load did, whether or not it succeeded.
 *
 * @param linked the code before the loader moved it: the executable's, then that of the shared modules
 * @param units those of the executable, then the shared modules, with their bases in {@code linked}
 * @param image null if there is an error
 */
public record Load(
        Executable executable,
        LoadOptions options,
        List<Instruction> linked,
        List<Relocation> relocations,
        List<PlacedUnit> units,
        List<LoadStep> steps,
        List<Diagnostic> diagnostics,
        @Nullable Image image) {

    public Load {
        linked = List.copyOf(linked);
        relocations = List.copyOf(relocations);
        units = List.copyOf(units);
        steps = List.copyOf(steps);
        diagnostics = List.copyOf(diagnostics);
    }
}
