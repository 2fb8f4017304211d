/** Assembly text in; an object, and the steps of the two passes, out. Also plain listings, in and out. */
@NullMarked
package pp10.assembler;

import org.jspecify.annotations.NullMarked;
