/** Objects and executables as immutable values. Addresses in a unit count from the unit's own start. */
@NullMarked
package pp10.object;

import org.jspecify.annotations.NullMarked;
