package pp10.compiler.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Decl;
import pp10.compiler.syntax.Expr;
import pp10.compiler.syntax.Name;
import pp10.compiler.syntax.Range;
import pp10.compiler.syntax.Reporter;
import pp10.compiler.syntax.TypeExpr;
import pp10.object.type.NamedType;
import pp10.object.type.Type;
import pp10.source.Code;
import pp10.source.Names;
import pp10.source.Span;

/** Turns types as they are written into types, and keeps the list of the named ones. */
final class TypeResolver {
    private final Reporter reporter;
    private final Environment names;
    private final ExpressionChecker expressions;

    /** The names that objects give to types. Two scopes may use one name, but an object may not. */
    private final Map<String, Integer> taken = new HashMap<>(Map.of("integer", 1, "real", 1, "boolean", 1, "char", 1));

    /** The types that the block in hand will declare, which a pointer may name already. */
    private Map<String, NamedType> upcoming = Map.of();

    private final List<Name> earlyUses = new ArrayList<>();
    final List<NamedType> named = new ArrayList<>();

    TypeResolver(Reporter reporter, Environment names, ExpressionChecker expressions) {
        this.reporter = reporter;
        this.names = names;
        this.expressions = expressions;
    }

    void startBlock(List<Decl> declarations) {
        upcoming = new HashMap<>();
        for (Decl declaration : declarations) {
            if (declaration instanceof Decl.TypeName type
                    && !upcoming.containsKey(type.name().key())) {
                upcoming.put(type.name().key(), new NamedType(uniqueName(type.name())));
            }
        }
    }

    void endBlock() {
        for (Name name : earlyUses) {
            Definition type = names.local(name);
            if (type != null) {
                names.refer(name, type);
            }
        }
        earlyUses.clear();
        upcoming = Map.of();
    }

    private String uniqueName(Name name) {
        String suffix = "";
        while (taken.putIfAbsent(name.key() + suffix, 1) != null) {
            suffix = "_" + taken.merge(name.key(), 1, Integer::sum);
        }
        return name.text() + suffix;
    }

    void declare(Decl.TypeName declaration) {
        Type definition = resolve(declaration.type());
        NamedType type = Objects.requireNonNull(upcoming.get(declaration.name().key()));
        if (!type.isDefined()) {
            type.define(reporter.isDamaged(declaration.span()) ? Type.Basic.UNKNOWN : definition);
            named.add(type);
        }
        names.declare(declaration.name(), Definition.Kind.TYPE, type, declaration.span());
    }

    /** With no type written, it is an integer. */
    Type resolve(@Nullable TypeExpr written) {
        if (written == null) {
            return Type.Basic.INTEGER;
        }
        if (written instanceof TypeExpr.Named name) {
            return name(name.name());
        }
        if (written instanceof TypeExpr.Pointer pointer) {
            return new Type.Pointer(target(pointer.target()));
        }
        Type type = written instanceof TypeExpr.Array array
                ? array(array)
                : written instanceof TypeExpr.Rec rec ? record(rec) : Type.Basic.UNKNOWN;
        if (type.size() > Type.MAX_CELLS) {
            reporter.report(Code.TOO_LARGE, written.span(), "check.large-type", Type.MAX_CELLS);
            return Type.Basic.UNKNOWN;
        }
        return reporter.isDamaged(written.span()) ? Type.Basic.UNKNOWN : type;
    }

    private Type name(Name name) {
        boolean isString = name.key().equals("string");
        if ((isString || name.key().equals("text") || name.key().equals("file"))
                && names.find(name, Integer.MAX_VALUE) == null) {
            reporter.report(
                    Code.UNSUPPORTED, name.span(), isString ? "syntax.unsupported.string" : "syntax.unsupported.file");
            return Type.Basic.UNKNOWN;
        }
        if (upcoming.containsKey(name.key()) && names.find(name, name.span().start()) == null) {
            if (names.excuse(name)) {
                reporter.report(Code.UNDECLARED_NAME, name.span(), "check.undeclared", name.text())
                        .hint("check.undeclared.type", name.text());
            }
            return Type.Basic.UNKNOWN;
        }
        Definition definition = names.use(name);
        if (definition != null && definition.kind != Definition.Kind.TYPE) {
            names.misused(Code.TYPE_MISMATCH, name, definition, "check.not-a-type");
            return Type.Basic.UNKNOWN;
        }
        return definition == null ? Type.Basic.UNKNOWN : definition.type;
    }

    private Type target(TypeExpr written) {
        if (written instanceof TypeExpr.Named target) {
            Name name = target.name();
            NamedType later = upcoming.get(name.key());
            if (later != null && names.local(name) == null) {
                earlyUses.add(name);
                return later;
            }
            Definition below =
                    names.find(name, name.span().start()) == null ? names.find(name, Integer.MAX_VALUE) : null;
            if (below != null && below.kind == Definition.Kind.TYPE) {
                names.refer(name, below);
                return below.type;
            }
        }
        return resolve(written);
    }

    private Type array(TypeExpr.Array array) {
        Type type = resolve(array.element());
        for (int i = array.bounds().size() - 1; i >= 0; i--) {
            Range range = array.bounds().get(i);
            Long low = bound(range.low());
            Long high = low == null || range.high() == null ? null : bound(range.high());
            if (low == null || high == null) {
                return Type.Basic.UNKNOWN;
            }
            if (low > high) {
                reporter.report(Code.TYPE_MISMATCH, range.span(), "check.empty-range", low, high);
                return Type.Basic.UNKNOWN;
            }
            type = new Type.Array(low, high, type);
        }
        return type;
    }

    private @Nullable Long bound(Expr expr) {
        Value value = expressions.check(expr);
        if (Conversions.is(value, Type.Basic.CHAR) || Conversions.is(value, Type.Basic.BOOLEAN)) {
            reporter.report(Code.UNSUPPORTED, expr.span(), "syntax.unsupported.index");
            return null;
        }
        value = expressions.conversions.convert(value, Type.Basic.INTEGER, expr.span(), "check.mismatch.index", "");
        return expressions.folder.fold(value, expr.span()) instanceof Value.Whole whole ? whole.value() : null;
    }

    private Type record(TypeExpr.Rec written) {
        Map<String, Type> types = new LinkedHashMap<>();
        Map<String, Definition> definitions = new LinkedHashMap<>();
        for (Decl.Variables group : written.fields()) {
            Type type = resolve(group.type());
            for (Name name : group.names()) {
                Definition field = new Definition(name, Definition.Kind.FIELD, type, new Span(0, 0));
                Definition first = name.isMissing() ? null : definitions.putIfAbsent(name.key(), field);
                if (first != null) {
                    names.duplicate(name, first.span());
                } else if (!name.isMissing()) {
                    types.put(name.text(), type);
                    names.definitions.add(field);
                }
            }
        }
        Type.Rec rec = new Type.Rec(types);
        for (Type.Field field : rec.fields()) {
            expressions.fields.put(field, Objects.requireNonNull(definitions.get(Names.key(field.name()))));
        }
        return rec;
    }

    /** For a heading that has no body, in whose scope this would be found. */
    void refuseTwinParameters(Decl.Heading heading) {
        Map<String, Name> seen = new HashMap<>();
        for (Decl.Parameters group : heading.parameters()) {
            for (Name name : group.group().names()) {
                Name first = seen.putIfAbsent(name.key(), name);
                if (first != null) {
                    names.duplicate(name, first.span());
                }
            }
        }
    }

    /** The type of a routine. A function that gives no result type takes the one {@code announced}, if any. */
    Type.Routine heading(Decl.Heading heading, @Nullable Type announced) {
        List<Type.Parameter> parameters = new ArrayList<>();
        long cells = 0;
        for (Decl.Parameters group : heading.parameters()) {
            Type type = resolve(group.group().type());
            for (Name name : group.group().names()) {
                Type.Parameter parameter = new Type.Parameter(name.text(), group.byReference(), type);
                parameters.add(parameter);
                cells += parameter.size();
            }
        }
        Type result = heading.result() != null ? resolve(heading.result()) : heading.isFunction() ? announced : null;
        if (heading.isFunction() && result == null) {
            int end = heading.span().end();
            if (!reporter.isDamaged(heading.span())) {
                reporter.report(
                                Code.SYNTAX,
                                new Span(end, end),
                                "check.result-type",
                                heading.name().text())
                        .fix(new Span(end, end), ": integer");
            }
            result = Type.Basic.UNKNOWN;
        }
        if (cells + (result == null ? 0 : result.size()) > Type.MAX_CELLS) {
            reporter.report(
                    Code.TOO_LARGE,
                    heading.name().span(),
                    "check.large-frame",
                    heading.name().text(),
                    Type.MAX_CELLS);
        }
        return new Type.Routine(parameters, result);
    }
}
