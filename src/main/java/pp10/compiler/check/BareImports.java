package pp10.compiler.check;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import pp10.compiler.syntax.Name;
import pp10.compiler.syntax.Problem;
import pp10.compiler.syntax.Reporter;
import pp10.object.Declaration;
import pp10.object.type.Type;
import pp10.source.Code;
import pp10.source.Span;

/** Gives a bare import the type of its first use, and holds its other uses to that. */
final class BareImports {
    private final Reporter reporter;
    private final Conversions conversions;
    private final IdentityHashMap<Definition, Span> firstUses = new IdentityHashMap<>();

    BareImports(Reporter reporter, Conversions conversions) {
        this.reporter = reporter;
        this.conversions = conversions;
    }

    /** Says whether the import can be an integer variable. */
    boolean useAsVariable(Name name, Definition bare) {
        return use(name, bare, Definition.Kind.VARIABLE, Type.Basic.INTEGER);
    }

    /** Says whether the import can be a routine that takes these arguments by value. */
    boolean useAsRoutine(Name name, Definition bare, boolean isFunction, List<Value> arguments) {
        List<Type.Parameter> parameters = new ArrayList<>();
        for (Value argument : arguments) {
            Type type = argument.type();
            int index = parameters.size();
            if (type == Type.Basic.NIL
                    && bare.type instanceof Type.Routine known
                    && index < known.parameters().size()) {
                Type earlier = known.parameters().get(index).type();
                type = earlier.resolved() instanceof Type.Pointer ? earlier : type;
            }
            if (type == Type.Basic.NIL || type == Type.Basic.STRING) {
                reporter.report(Code.TYPE_MISMATCH, name.span(), "check.bare-argument", name.text(), type)
                        .hint(type == Type.Basic.NIL ? "check.hint.typed-import" : "check.hint.string");
                return false;
            }
            parameters.add(new Type.Parameter("a" + (index + 1), false, type));
        }
        return use(
                name,
                bare,
                isFunction ? Definition.Kind.FUNCTION : Definition.Kind.PROCEDURE,
                new Type.Routine(parameters, isFunction ? Type.Basic.INTEGER : null));
    }

    private boolean use(Name name, Definition bare, Definition.Kind kind, Type type) {
        if (reporter.isDamaged(name.span())) {
            return false;
        }
        Span first = firstUses.putIfAbsent(bare, name.span());
        if (first == null) {
            bare.kind = kind;
            bare.type = type;
            return true;
        }
        if (bare.kind == kind && takeTheSame(bare.type, type)) {
            return true;
        }
        Problem problem = reporter.report(
                        Code.IMPORT_CONFLICT,
                        name.span(),
                        "check.import-conflict",
                        name.text(),
                        usage(name, kind, type))
                .note(first, "check.import-conflict.first", usage(name, bare.kind, bare.type));
        boolean mixesCallAndRead =
                bare.kind != kind && bare.kind != Definition.Kind.PROCEDURE && kind != Definition.Kind.PROCEDURE;
        problem.hint(mixesCallAndRead ? "check.import-conflict.call" : "check.hint.typed-import");
        bare.broken = true;
        return false;
    }

    private boolean takeTheSame(Type first, Type second) {
        if (!(first instanceof Type.Routine a) || !(second instanceof Type.Routine b)) {
            return true;
        }
        boolean same = a.parameters().size() == b.parameters().size();
        for (int i = 0; same && i < a.parameters().size(); i++) {
            same = conversions.same(
                    a.parameters().get(i).type(), b.parameters().get(i).type());
        }
        return same;
    }

    private static String usage(Name name, Definition.Kind kind, Type type) {
        return new Declaration(name.text(), kind.symbolKind(), type).toString();
    }
}
