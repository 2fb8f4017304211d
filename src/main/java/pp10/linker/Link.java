package pp10.linker;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.source.Diagnostic;

/**
 * All that a link did, whether or not it succeeded. The animation, the map and the explanation are views of this.
 *
 * @param inputs in link order
 * @param units the same units with their bases; empty if they were too large to place
 * @param symbols the global symbol table: every export, unit by unit
 * @param bindings for each unit, one for each of its imports, in their order
 * @param executable null if there is an error
 */
public record Link(
        List<LinkInput> inputs,
        List<PlacedUnit> units,
        List<GlobalSymbol> symbols,
        List<List<Binding>> bindings,
        List<LinkStep> steps,
        List<Diagnostic> diagnostics,
        @Nullable Executable executable) {

    public Link {
        inputs = List.copyOf(inputs);
        units = List.copyOf(units);
        symbols = List.copyOf(symbols);
        bindings = List.copyOf(bindings);
        steps = List.copyOf(steps);
        diagnostics = List.copyOf(diagnostics);
    }

    /** This link, with the steps and the warnings that came before it. */
    Link preceded(List<LinkStep> earlier, List<Diagnostic> warnings) {
        if (earlier.isEmpty() && warnings.isEmpty()) {
            return this;
        }
        List<LinkStep> allSteps =
                Stream.concat(earlier.stream(), steps.stream()).toList();
        List<Diagnostic> allDiagnostics =
                Stream.concat(warnings.stream(), diagnostics.stream()).toList();
        return new Link(inputs, units, symbols, bindings, allSteps, allDiagnostics, executable);
    }

    public String unitName(int unit) {
        return inputs.get(unit).name();
    }
}
