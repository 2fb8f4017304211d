/** Breakpoints as the user set them, which follow their lines through edits and builds. */
@NullMarked
package pp10.debugger.breakpoints;

import org.jspecify.annotations.NullMarked;
