package pp10.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.source.Span;

/** A declaration. */
public sealed interface Decl {
    Span span();

    /** {@code name = value}, or {@code name: type = value}. */
    record Constant(Name name, @Nullable TypeExpr type, Expr value, Span span) implements Decl {}

    /** {@code name = type} */
    record TypeName(Name name, TypeExpr type, Span span) implements Decl {}

    /** {@code a, b: type}: a group of variables, parameters or fields. With no type they are integers. */
    record Variables(List<Name> names, @Nullable TypeExpr type, Span span) implements Decl {}

    /** A procedure or a function. It has no body if it is {@code forward}. */
    record Routine(Heading heading, List<Decl> declarations, Stmt.@Nullable Block body, Span span) implements Decl {}

    /** {@code function name(parameters): result} */
    record Heading(
            boolean isFunction,
            Name name,
            List<Parameters> parameters,
            @Nullable TypeExpr result,
            Span span) {}

    /** A group of parameters: {@code var} ones if {@code byReference}. */
    record Parameters(boolean byReference, Variables group) {}
}
