/** Runs a project's own tests, as {@code pp10 test} does, and shows why one fails. */
@NullMarked
package pp10.workbench.tests;

import org.jspecify.annotations.NullMarked;
