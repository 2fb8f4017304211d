/** Open files, and all that keeps their text safe: faithful saves, the watch on the disk, and the journal. */
@NullMarked
package pp10.workbench.files;

import org.jspecify.annotations.NullMarked;
