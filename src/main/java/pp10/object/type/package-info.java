/** The types of the language, which the compiler checks within a unit and the linker checks between units. */
@NullMarked
package pp10.object.type;

import org.jspecify.annotations.NullMarked;
