package pp10.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.source.Span;

/** An expression. Runs of operators and of selectors are lists, so that a long one makes no deep tree. */
public sealed interface Expr
        permits Name,
                Expr.IntegerLiteral,
                Expr.RealLiteral,
                Expr.StringLiteral,
                Expr.Call,
                Expr.Access,
                Expr.Unary,
                Expr.Chain,
                Expr.Parenthesized,
                Expr.Formatted,
                Expr.Missing {
    Span span();

    /** {@code 42} */
    record IntegerLiteral(long value, Span span) implements Expr {}

    /** {@code 1.5e3} */
    record RealLiteral(double value, Span span) implements Expr {}

    /** {@code 'text'}, which is a char if it holds one code point. */
    record StringLiteral(String value, Span span) implements Expr {}

    /** {@code f(a, b)}. A call with no parentheses is a plain {@link Name}. */
    record Call(Name name, List<Expr> arguments, Span span) implements Expr {}

    /** {@code a[i].next^}. Each index of {@code a[i, j]} is a selector of its own. */
    record Access(Expr base, List<Selector> selectors, Span span) implements Expr {}

    /** {@code -a}, {@code +a} or {@code not a}. */
    record Unary(TokenKind operator, Expr operand, Span span) implements Expr {}

    /** {@code a - b + c}: operators of one precedence, applied from the left. A comparison has one link. */
    record Chain(Expr first, List<Link> links, Span span) implements Expr {}

    /** {@code (a)} */
    record Parenthesized(Expr inner, Span span) implements Expr {}

    /** {@code r:8:2}, as an argument. */
    record Formatted(Expr value, Expr width, @Nullable Expr digits, Span span) implements Expr {}

    /** Stands where the parser has reported a mistake. */
    record Missing(Span span) implements Expr {}

    /** An operator of a chain, which stands at {@code span}, and the operand on its right. */
    record Link(TokenKind operator, Span span, Expr operand) {}

    /** One step into an array, a record or a pointer. */
    sealed interface Selector {
        Span span();
    }

    /** {@code [i]} */
    record Index(Expr index, Span span) implements Selector {}

    /** {@code .name} */
    record Field(Name name, Span span) implements Selector {}

    /** {@code ^} */
    record Dereference(Span span) implements Selector {}
}
