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

    /** One thing that a pass did for a line: there is a step for each label, then one for each instruction.
     *
     * @param label the index of the label that it defines or looks up, or -1
     */
    public record Step(int line, int label, Message caption) {}

    public Assembly {
        importedModules = List.copyOf(importedModules);
        diagnostics = List.copyOf(diagnostics);
        labels = List.copyOf(labels);
        steps = List.copyOf(steps);
    }
}
