/** Draws a link or a load at a position onto any {@code Graphics2D}: the screen, a PNG or a GIF. */
@NullMarked
package pp10.scene;

import org.jspecify.annotations.NullMarked;
