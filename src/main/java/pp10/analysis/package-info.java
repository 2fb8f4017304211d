/** What an editor asks about a project: what a name is, where it is used, what may be typed, and how to mend an error. */
@NullMarked
package pp10.analysis;

import org.jspecify.annotations.NullMarked;
