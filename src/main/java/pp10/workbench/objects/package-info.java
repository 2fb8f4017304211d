/** The Objects stage: each unit's code, symbols, fixups and relocations, side by side. */
@NullMarked
package pp10.workbench.objects;

import org.jspecify.annotations.NullMarked;
