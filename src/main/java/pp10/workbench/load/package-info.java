/** The Load stage: the executable moves to its base, shared libraries are bound, and pages come and go. */
@NullMarked
package pp10.workbench.load;

import org.jspecify.annotations.NullMarked;
