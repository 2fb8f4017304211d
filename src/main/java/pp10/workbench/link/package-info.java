/** The Link stage: a player for the linker's own steps. */
@NullMarked
package pp10.workbench.link;

import org.jspecify.annotations.NullMarked;
