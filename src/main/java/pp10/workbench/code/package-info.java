/** Views of source text: the highlighted area that editors are built on, and the read-only view for other stages. */
@NullMarked
package pp10.workbench.code;

import org.jspecify.annotations.NullMarked;
