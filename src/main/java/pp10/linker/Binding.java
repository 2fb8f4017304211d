package pp10.linker;

import org.jspecify.annotations.Nullable;
import pp10.object.Import;
import pp10.source.Diagnostic;

/**
 * What the linker found for one import.
 *
 * @param target the definition of that name, if there is one, even when it is private or of the wrong type; a variable in a shared library has neither this nor an error
 * @param error why the import cannot be filled, if it cannot
 */
public record Binding(
        Import imported,
        @Nullable GlobalSymbol target,
        @Nullable Diagnostic error) {}
