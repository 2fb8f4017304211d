/** The window that draws the graphs of imports, calls and control flow. */
@NullMarked
package pp10.workbench.graph;

import org.jspecify.annotations.NullMarked;
