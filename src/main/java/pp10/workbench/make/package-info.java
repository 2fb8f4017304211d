/** The options of the link, and the files that can be written from a project. */
@NullMarked
package pp10.workbench.make;

import org.jspecify.annotations.NullMarked;
