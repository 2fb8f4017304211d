/** The P-Code machine, which runs an image and checks everything, always. */
@NullMarked
package pp10.vm;

import org.jspecify.annotations.NullMarked;
