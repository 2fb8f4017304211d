/** Reads the machine's cells as a programmer thinks of them: calls, frames, variables and heap blocks. */
@NullMarked
package pp10.debugger.memory;

import org.jspecify.annotations.NullMarked;
