package pp10.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.source.Span;

/** A statement. */
public sealed interface Stmt {
    Span span();

    /** Nothing, which is a statement too. */
    record Empty(Span span) implements Stmt {}

    /** {@code target := value} */
    record Assign(Expr target, Expr value, Span span) implements Stmt {}

    /** {@code p} or {@code p(a, b)}. */
    record Call(Name name, List<Expr> arguments, Span span) implements Stmt {}

    /** {@code begin var x; ... end} */
    record Block(List<Decl> declarations, List<Stmt> statements, Span span) implements Stmt {}

    /** An {@code if}, with a further branch for each {@code else if}. */
    record If(List<Branch> branches, @Nullable Stmt otherwise, Span span) implements Stmt {}

    /** {@code while condition do body} */
    record While(Expr condition, Stmt body, Span span) implements Stmt {}

    /** {@code repeat body until condition} */
    record Repeat(Block body, Expr condition, Span span) implements Stmt {}

    /** {@code for counter := first to last do body}, or {@code downto}. */
    record For(Name counter, Expr first, boolean down, Expr last, Stmt body, Span span) implements Stmt {}

    /** {@code case selector of arms else otherwise end} */
    record Case(Expr selector, List<Arm> arms, @Nullable Block otherwise, Span span) implements Stmt {}

    /** {@code if condition then body} */
    record Branch(Expr condition, Stmt body, Span span) {}

    /** {@code 1, 3..5: body} */
    record Arm(List<Range> labels, Stmt body) {}
}
