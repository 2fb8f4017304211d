/** Draws the assembler's two passes: the symbol table fills, then the code. */
@NullMarked
package pp10.scene.assembly;

import org.jspecify.annotations.NullMarked;
