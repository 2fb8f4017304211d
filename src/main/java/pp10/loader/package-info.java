/** An executable in; an image that the machine can run out. */
@NullMarked
package pp10.loader;

import org.jspecify.annotations.NullMarked;
