package pp10.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.object.ObjectUnit;
import pp10.object.UnitHeader;
import pp10.source.Diagnostic;
import pp10.source.SourceText;

/** The shape that the project package builds on. The compiler's own version replaces this file whole. */
public record Compilation(
        SourceText source,
        @Nullable UnitHeader header,
        @Nullable ObjectUnit object,
        List<String> importedModules,
        List<Diagnostic> diagnostics) {}
