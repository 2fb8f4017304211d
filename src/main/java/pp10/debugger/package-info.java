/** Runs a program both ways: checkpoints and replay, steps by line, breakpoints, and the console's text. */
@NullMarked
package pp10.debugger;

import org.jspecify.annotations.NullMarked;
