/** The Run stage: the source, the code and the memory of a program, in step with each other. */
@NullMarked
package pp10.workbench.run;

import org.jspecify.annotations.NullMarked;
