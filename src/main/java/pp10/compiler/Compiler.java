package pp10.compiler;

import java.util.List;
import java.util.Optional;
import pp10.object.UnitHeader;
import pp10.source.SourceText;

/**
 * The entry points that the project package calls; they compile nothing. The compiler's own version replaces this file
 * whole. It must use {@code pp10.object.UnitHeader}, which the assembler shares, and not one of its own.
 */
public final class Compiler {
    private Compiler() {}

    public static Compilation compile(SourceText source) {
        return new Compilation(source, null, null, List.of(), List.of());
    }

    public static Optional<UnitHeader> header(SourceText source) {
        return Optional.empty();
    }
}
