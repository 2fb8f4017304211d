/** The Edit stage: the tabs, and the panels around them. */
@NullMarked
package pp10.workbench.edit;

import org.jspecify.annotations.NullMarked;
