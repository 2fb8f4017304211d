/** Runs programs to their end, under limits. */
@NullMarked
package pp10.grading;

import org.jspecify.annotations.NullMarked;
