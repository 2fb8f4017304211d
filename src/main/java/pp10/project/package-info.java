/** A folder of files, or a list of them, built into one immutable {@link pp10.project.Build}. */
@NullMarked
package pp10.project;

import org.jspecify.annotations.NullMarked;
