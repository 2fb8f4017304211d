/** The picture of a link: object files, the two segments and the symbol table, at any point in the linker's steps. */
@NullMarked
package pp10.scene.link;

import org.jspecify.annotations.NullMarked;
