/** The project tree on the left, and what can be done to the files in it. */
@NullMarked
package pp10.workbench.tree;

import org.jspecify.annotations.NullMarked;
