/** Plays any {@link pp10.scene.Scene}: its position and speed, its controls and keys, and its exports. */
@NullMarked
package pp10.workbench.player;

import org.jspecify.annotations.NullMarked;
