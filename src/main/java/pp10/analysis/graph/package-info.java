/** The graphs of a program: its imports, its calls, and each routine's flow of control with its live variables. */
@NullMarked
package pp10.analysis.graph;

import org.jspecify.annotations.NullMarked;
