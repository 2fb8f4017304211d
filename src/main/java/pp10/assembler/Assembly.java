package pp10.assembler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.object.ObjectUnit;
import pp10.source.Diagnostic;
import pp10.source.Message;

/**
 * What the assembler made of one file.
 *
 * @param unit null if there is an error
 * @param labels the symbol table, in the order that the first pass filled it
 */
public record Assembly(
        @Nullable ObjectUnit unit,
        List<String> importedModules,
        List<Diagnostic> diagnostics,
        List<Label> labels,
        List<Step> steps) {

    /** One thing that a pass did for a line, with how many labels and instructions there were once it was done. */
    public record Step(int pass, int line, int labels, int instructions, Message caption) {}

    public Assembly {
        importedModules = List.copyOf(importedModules);
        diagnostics = List.copyOf(diagnostics);
        labels = List.copyOf(labels);
        steps = List.copyOf(steps);
    }
}
