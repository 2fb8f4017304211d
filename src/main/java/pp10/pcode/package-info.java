/** The P-Code instruction set. */
@NullMarked
package pp10.pcode;

import org.jspecify.annotations.NullMarked;
