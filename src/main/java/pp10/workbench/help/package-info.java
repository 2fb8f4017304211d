/** Help inside the product: the manual, each error's page, and the shortcuts. */
@NullMarked
package pp10.workbench.help;

import org.jspecify.annotations.NullMarked;
