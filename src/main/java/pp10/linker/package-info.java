/** Objects in; an executable, and the steps that made it, out. */
@NullMarked
package pp10.linker;

import org.jspecify.annotations.NullMarked;
