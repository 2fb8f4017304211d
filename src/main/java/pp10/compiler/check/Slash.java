package pp10.compiler.check;

import pp10.compiler.syntax.Expr;
import pp10.source.Span;

/** A {@code /} between two integers, and the term that it is part of. */
public record Slash(Span operator, Expr.Chain term) {}
