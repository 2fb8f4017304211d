/** Getting to a project: the welcome page, new projects, templates and the examples. */
@NullMarked
package pp10.workbench.start;

import org.jspecify.annotations.NullMarked;
