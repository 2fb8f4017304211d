/** Source text, places in it, diagnostics as data, and the look-up of their words. */
@NullMarked
package pp10.source;

import org.jspecify.annotations.NullMarked;
