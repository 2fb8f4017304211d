/** The look, and the widgets that every stage is made of. Nothing here knows of projects or builds. */
@NullMarked
package pp10.workbench.ui;

import org.jspecify.annotations.NullMarked;
