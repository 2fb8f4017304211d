/** The text formats of objects, libraries and executables. {@code docs/formats.md} is their definition. */
@NullMarked
package pp10.object.format;

import org.jspecify.annotations.NullMarked;
