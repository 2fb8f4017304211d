package pp10.compiler.syntax;

import java.util.List;
import pp10.source.Span;

/** A type as it is written. */
public sealed interface TypeExpr {
    Span span();

    /** {@code integer}, or any other type's name. */
    record Named(Name name, Span span) implements TypeExpr {}

    /** {@code array[1..n, 0..2] of element} */
    record Array(List<Range> bounds, TypeExpr element, Span span) implements TypeExpr {}

    /** {@code record x, y: real end} */
    record Rec(List<Decl.Variables> fields, Span span) implements TypeExpr {}

    /** {@code ^target} */
    record Pointer(TypeExpr target, Span span) implements TypeExpr {}

    /** Stands where the parser has reported a mistake. */
    record Missing(Span span) implements TypeExpr {}
}
