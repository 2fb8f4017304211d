/** Draws a load in three columns: each address as compiled, as linked and as loaded. */
@NullMarked
package pp10.scene.load;

import org.jspecify.annotations.NullMarked;
