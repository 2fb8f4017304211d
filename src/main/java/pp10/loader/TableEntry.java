package pp10.loader;

import org.jspecify.annotations.Nullable;
import pp10.object.Import;
import pp10.source.Diagnostic;

/**
 * One entry of the binding table: a name that the program takes from a shared library.
 *
 * @param cell the global cell that holds the name's address once it is bound, and 0 until then
 * @param address what binding will put there
 * @param error why binding will fail, if it will
 */
public record TableEntry(
        Import imported,
        int cell,
        int address,
        boolean boundAtLoad,
        @Nullable Diagnostic error) {}
