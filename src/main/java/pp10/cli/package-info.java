/** The command line: one class for each command. */
@NullMarked
package pp10.cli;

import org.jspecify.annotations.NullMarked;
