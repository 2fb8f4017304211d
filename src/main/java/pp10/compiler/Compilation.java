package pp10.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.object.ObjectUnit;
import pp10.object.UnitHeader;
import pp10.source.Diagnostic;
import pp10.source.SourceText;

/**
 * What compiling one source gave.
 *
 * @param header null if the text opens with neither {@code program} nor {@code module}
 * @param object null if there is any error
 * @param importedModules in the order of the imports, each once; known even for a broken file
 * @param diagnostics in the order of the text
 */
public record Compilation(
        SourceText source,
        @Nullable UnitHeader header,
        @Nullable ObjectUnit object,
        List<String> importedModules,
        List<Diagnostic> diagnostics,
        NameIndex index) {
    public Compilation {
        importedModules = List.copyOf(importedModules);
        diagnostics = List.copyOf(diagnostics);
    }
}
