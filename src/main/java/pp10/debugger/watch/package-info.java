/** Expressions of the language, worked out on a paused machine: watches, conditions and inline values. */
@NullMarked
package pp10.debugger.watch;

import org.jspecify.annotations.NullMarked;
