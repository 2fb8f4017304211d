/** What the editor knows about the program: completion, hover, navigation, renaming and quick fixes. */
@NullMarked
package pp10.workbench.assist;

import org.jspecify.annotations.NullMarked;
