/** Saves a scene as a picture, a folder of slides or an animated GIF, with or without a display. */
@NullMarked
package pp10.scene.export;

import org.jspecify.annotations.NullMarked;
