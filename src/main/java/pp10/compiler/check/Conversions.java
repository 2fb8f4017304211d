package pp10.compiler.check;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import pp10.compiler.syntax.Problem;
import pp10.compiler.syntax.Reporter;
import pp10.object.type.NamedType;
import pp10.object.type.Type;
import pp10.object.type.Types;
import pp10.source.Code;
import pp10.source.Message;
import pp10.source.Span;

/** Decides where a value of one type may stand for another, and explains why when it may not. */
final class Conversions {
    private final Reporter reporter;

    /** Comparing two large types is slow, and a program may compare the same two on every line. */
    private final IdentityHashMap<Type, IdentityHashMap<Type, Boolean>> compared = new IdentityHashMap<>();

    private final Set<Span> reportedSlashes = new HashSet<>();

    Conversions(Reporter reporter) {
        this.reporter = reporter;
    }

    static boolean is(Value value, Type.Basic type) {
        return value.type().resolved() == type;
    }

    static boolean isUnknown(Value value) {
        return is(value, Type.Basic.UNKNOWN);
    }

    static boolean isNumber(Value value) {
        return is(value, Type.Basic.INTEGER) || is(value, Type.Basic.REAL);
    }

    static boolean isOrdinal(Value value) {
        return is(value, Type.Basic.INTEGER) || is(value, Type.Basic.CHAR) || is(value, Type.Basic.BOOLEAN);
    }

    /** A type for a message: a name comes with what it stands for. It is spelled out only if the message is shown. */
    static Object describe(Type type) {
        return type instanceof NamedType ? Message.of("check.named-type", type, type.resolved()) : type;
    }

    boolean same(Type left, Type right) {
        Type a = left.resolved();
        Type b = right.resolved();
        return a == b
                || compared.computeIfAbsent(a, key -> new IdentityHashMap<>(2))
                        .computeIfAbsent(b, key -> Types.same(a, b));
    }

    /**
     * Gives the value as one of the expected type, or reports that it is none.
     *
     * @param key a message whose arguments are the type expected, the type found, and the {@code subject}
     */
    Value convert(Value value, Type expected, Span span, String key, Object subject) {
        Type wanted = expected.resolved();
        if (wanted == Type.Basic.REAL && is(value, Type.Basic.INTEGER)) {
            return widen(value);
        }
        if (same(value.type(), wanted) || (wanted instanceof Type.Pointer && is(value, Type.Basic.NIL))) {
            return value;
        }
        Object named = subject instanceof Span text ? reporter.text(text) : subject;
        Problem problem =
                reporter.report(Code.TYPE_MISMATCH, span, key, describe(expected), describe(value.type()), named);
        if (wanted == Type.Basic.INTEGER && is(value, Type.Basic.REAL)) {
            problem.hint("check.hint.round").fix(span, "round(" + reporter.text(span) + ")");
        } else if (wanted == Type.Basic.BOOLEAN && is(value, Type.Basic.INTEGER)) {
            problem.hint("check.hint.compare");
        } else if (wanted == Type.Basic.CHAR && is(value, Type.Basic.STRING)) {
            problem.hint("check.hint.one-char");
        } else if (isOrdinal(value) && (wanted == Type.Basic.CHAR || wanted == Type.Basic.INTEGER)) {
            problem.hint("check.hint.ord");
        }
        explainBare(problem, value);
        if (subject instanceof Definition definition) {
            explainBare(problem, definition);
        }
        return Value.INVALID;
    }

    /** Reports a value that is of none of the types that would do, unless it is in error already. */
    Value refuse(Value value, Span span, String key, Object subject) {
        if (!isUnknown(value)) {
            explainBare(reporter.report(Code.TYPE_MISMATCH, span, key, subject, describe(value.type())), value);
        }
        return Value.INVALID;
    }

    static void explainBare(Problem problem, Value value) {
        if (value instanceof Value.Variable variable) {
            explainBare(problem, variable.definition());
        } else if (value instanceof Value.Call call) {
            explainBare(problem, call.routine());
        }
    }

    private static void explainBare(Problem problem, Definition definition) {
        if (definition.isBare) {
            problem.note(
                    definition.span(),
                    definition.isVariable() ? "check.hint.bare-variable" : "check.hint.bare-function",
                    definition.name());
            // Its other uses would only say the same.
            definition.broken = true;
        }
    }

    Value widen(Value integer) {
        if (integer instanceof Value.Quotient quotient) {
            refuseFraction(quotient.slash());
        }
        return new Value.Widened(integer);
    }

    /** Reports a division whose fraction is dropped, though Pascal would keep it and the program has room for it. */
    void refuseFraction(Slash slash) {
        Span sign = slash.operator();
        if (!reportedSlashes.add(sign) || reporter.isDamaged(slash.term().span())) {
            return;
        }
        Problem problem = reporter.report(Code.INTEGER_DIVISION, sign, "check.integer-division")
                .hint("check.integer-division.hint");
        int start = slash.term().span().start();
        if (slash.term().links().get(0).span().equals(sign)) {
            problem.fix(new Span(start, start), "1.0 * ");
        } else {
            problem.fix(sign, "* 1.0 /");
        }
        problem.fix(
                sign, reporter.text(new Span(sign.start() - 1, sign.end() + 1)).equals(" / ") ? "div" : " div ");
    }
}
