/** One source in; an object and diagnostics out. */
@NullMarked
package pp10.compiler;

import org.jspecify.annotations.NullMarked;
