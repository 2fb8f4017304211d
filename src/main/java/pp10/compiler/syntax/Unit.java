package pp10.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.object.UnitKind;
import pp10.source.Span;

/**
 * A whole file.
 *
 * @param header from {@code program} or {@code module} to its {@code ;}
 * @param exports at most one, unless an error was reported
 * @param body a program's main block
 */
public record Unit(
        UnitKind kind,
        Name name,
        Span header,
        List<ImportLine> imports,
        List<ExportLine> exports,
        List<Decl> declarations,
        Stmt.@Nullable Block body) {

    /** {@code import from module : items ;} */
    public record ImportLine(Name module, List<Item> items, Span span) {}

    /** One import: a variable if it has a type, a routine if it has a heading, and otherwise a bare name. */
    public record Item(Name name, @Nullable TypeExpr type, Decl.@Nullable Heading heading, Span span) {}

    /** {@code export : names ;} */
    public record ExportLine(List<Name> names, Span span) {}
}
