/** From a checked unit to an object: the course's code shapes, with no optimisation. */
@NullMarked
package pp10.compiler.emit;

import org.jspecify.annotations.NullMarked;
