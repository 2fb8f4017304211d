/** From a syntax tree to a checked one, in which every name is resolved, typed and given its cells. */
@NullMarked
package pp10.compiler.check;

import org.jspecify.annotations.NullMarked;
