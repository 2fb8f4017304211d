/** From text to a syntax tree: the lexer, and a recursive-descent parser that carries on after a mistake. */
@NullMarked
package pp10.compiler.syntax;

import org.jspecify.annotations.NullMarked;
