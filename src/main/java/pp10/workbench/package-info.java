/**
 * The window. Each {@link pp10.workbench.Stage} is a subpackage, and gets all that it needs from one
 * {@link pp10.workbench.Context}. Everything here runs on the event thread unless it says otherwise.
 */
@NullMarked
package pp10.workbench;

import org.jspecify.annotations.NullMarked;
