/** What the workbench remembers between runs, and where. */
@NullMarked
package pp10.workbench.settings;

import org.jspecify.annotations.NullMarked;
