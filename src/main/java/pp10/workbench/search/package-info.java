/** Find and replace, in a file and in the project, and the list that shows what was found. */
@NullMarked
package pp10.workbench.search;

import org.jspecify.annotations.NullMarked;
