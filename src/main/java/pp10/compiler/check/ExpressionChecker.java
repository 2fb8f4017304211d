package pp10.compiler.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Expr;
import pp10.compiler.syntax.Name;
import pp10.compiler.syntax.Problem;
import pp10.compiler.syntax.Reporter;
import pp10.object.type.Type;
import pp10.source.Code;

/** Checks expressions, and the variables that statements change. */
final class ExpressionChecker {
    private final Reporter reporter;
    private final Environment names;
    private final Operators operators;
    private final BareImports bareImports;
    final Conversions conversions;
    final ConstantFolder folder;
    final CallChecker calls;

    /** The definition of each field, for the index of names. */
    final IdentityHashMap<Type.Field, Definition> fields = new IdentityHashMap<>();

    private final IdentityHashMap<Type.Rec, Set<String>> missingFields = new IdentityHashMap<>();

    ExpressionChecker(Reporter reporter, Environment names) {
        this.reporter = reporter;
        this.names = names;
        this.conversions = new Conversions(reporter);
        this.operators = new Operators(reporter, conversions);
        this.bareImports = new BareImports(reporter, conversions);
        this.folder = new ConstantFolder(reporter);
        this.calls = new CallChecker(reporter, names, conversions, bareImports, this);
    }

    Value check(Expr expr) {
        if (expr instanceof Name name) {
            return name(name, use(name));
        }
        if (expr instanceof Expr.IntegerLiteral literal) {
            return new Value.Whole(Type.Basic.INTEGER, literal.value());
        }
        if (expr instanceof Expr.Chain chain) {
            Value first = check(chain.first());
            List<Value> operands = new ArrayList<>(chain.links().size());
            for (Expr.Link link : chain.links()) {
                operands.add(check(link.operand()));
            }
            return operators.chain(chain, first, operands);
        }
        if (expr instanceof Expr.Access access) {
            return select(check(access.base()), access);
        }
        if (expr instanceof Expr.Call call) {
            return calls.function(call.name(), use(call.name()), call.arguments(), call.span());
        }
        if (expr instanceof Expr.Parenthesized parenthesized) {
            return check(parenthesized.inner());
        }
        if (expr instanceof Expr.Unary unary) {
            return operators.unary(unary, check(unary.operand()));
        }
        if (expr instanceof Expr.RealLiteral literal) {
            return new Value.Real(literal.value());
        }
        if (expr instanceof Expr.StringLiteral literal) {
            String text = literal.value();
            return text.codePointCount(0, text.length()) == 1
                    ? new Value.Whole(Type.Basic.CHAR, text.codePointAt(0))
                    : new Value.Text(text);
        }
        if (expr instanceof Expr.Formatted formatted) {
            check(formatted.value());
            reporter.report(Code.SYNTAX, formatted.span(), "check.width-outside-write");
        }
        return Value.INVALID;
    }

    /** Checks an expression that must have a type. See {@link Conversions#convert} for the message. */
    Value check(Expr expr, Type expected, String key, Object subject) {
        return conversions.convert(check(expr), expected, expr.span(), key, subject);
    }

    /** Only declarations are checked before the imports have their types, and an import is never a constant. */
    private @Nullable Definition use(Name name) {
        Definition definition = names.use(name);
        if (definition != null && definition.awaitsType) {
            reporter.report(Code.TYPE_MISMATCH, name.span(), "check.constant.needed");
            return null;
        }
        return definition;
    }

    private Value name(Name name, @Nullable Definition definition) {
        if (definition == null || (definition.isBare && !bareImports.useAsVariable(name, definition))) {
            return Value.INVALID;
        }
        if (definition.isVariable()) {
            return new Value.Variable(definition.type, definition);
        }
        if (definition.constant != null) {
            return Operators.from(definition.slash, definition.constant);
        }
        return calls.function(name, definition, List.of(), name.span());
    }

    /**
     * Checks an expression that is about to be changed. Gives nothing if it cannot be, which has then been reported.
     *
     * @param isAssignment whether it is left of {@code :=}, where a function's name stands for its result
     */
    Value.@Nullable Location location(Expr expr, boolean isAssignment) {
        Expr root = expr instanceof Expr.Access access ? access.base() : expr;
        boolean throughPointer = expr instanceof Expr.Access access && followsPointer(access);
        Value value;
        if (root instanceof Name name && !throughPointer) {
            value = changed(name, isAssignment);
            value = expr instanceof Expr.Access access ? select(value, access) : value;
        } else {
            value = check(expr);
            if (!throughPointer && !Conversions.isUnknown(value)) {
                reporter.report(Code.NOT_ASSIGNABLE, expr.span(), "check.not-a-variable");
                return null;
            }
        }
        return value instanceof Value.Location location ? location : null;
    }

    private static boolean followsPointer(Expr.Access access) {
        for (Expr.Selector selector : access.selectors()) {
            if (selector instanceof Expr.Dereference) {
                return true;
            }
        }
        return false;
    }

    private Value changed(Name name, boolean isAssignment) {
        Frame function =
                name.key().equals("result") && names.find(name, name.span().start()) == null
                        ? enclosingFunction(null)
                        : null;
        if (function != null) {
            function.strayResult = function.strayResult == null ? name : function.strayResult;
            names.excuse(name);
            return Value.INVALID;
        }
        Definition definition = names.use(name);
        if (definition == null) {
            names.unknownTargets++;
            return Value.INVALID;
        }
        if ((definition.isBare || definition.isVariable()) && definition.loop == null) {
            return name(name, definition);
        }
        Frame own = definition.kind == Definition.Kind.FUNCTION ? enclosingFunction(definition) : null;
        if (own != null && own.result != null) {
            own.result.used = true;
            if (isAssignment) {
                return new Value.Variable(own.result.type, own.result);
            }
            reporter.report(Code.NOT_ASSIGNABLE, name.span(), "check.result-by-assignment", name.text());
        } else if (definition.loop != null) {
            reporter.report(Code.NOT_ASSIGNABLE, name.span(), "check.loop-counter", name.text())
                    .note(definition.loop, "check.loop-counter.note");
        } else {
            names.misused(Code.NOT_ASSIGNABLE, name, definition, "check.not-assignable");
        }
        return Value.INVALID;
    }

    /** The frame of the innermost function around here, or of this one if it is given. */
    @Nullable
    Frame enclosingFunction(@Nullable Definition wanted) {
        Frame frame = names.frame();
        while (frame != null && (frame.result == null || (wanted != null && frame.routine() != wanted))) {
            frame = frame.parent();
        }
        return frame;
    }

    private Value select(Value base, Expr.Access access) {
        if (!(base instanceof Value.Location) && !base.type().isScalar()) {
            reporter.report(Code.UNSUPPORTED, access.span(), "check.part-of-result");
            return Value.INVALID;
        }
        List<Value.Step> steps = new ArrayList<>(access.selectors().size());
        Value part = base;
        for (Expr.Selector selector : access.selectors()) {
            Type type = step(part, selector, steps);
            part = type == Type.Basic.UNKNOWN ? Value.INVALID : new Value.Part(type, base, steps, access.span());
        }
        return part;
    }

    /** Adds a step, and gives the type that it leads to. */
    private Type step(Value from, Expr.Selector selector, List<Value.Step> steps) {
        Type type = from.type().resolved();
        if (selector instanceof Expr.Index index) {
            if (type instanceof Type.Array array) {
                steps.add(
                        new Value.Element(array, check(index.index(), Type.Basic.INTEGER, "check.mismatch.index", "")));
                return array.element();
            }
            check(index.index());
            conversions.refuse(from, selector.span(), "check.needs.array", "[ ]");
        } else if (selector instanceof Expr.Field field) {
            if (type instanceof Type.Rec rec) {
                return field(rec, from.type(), field.name(), steps);
            }
            conversions.refuse(
                    from,
                    selector.span(),
                    type instanceof Type.Pointer ? "check.needs.caret" : "check.needs.record",
                    field.name().text());
        } else if (type instanceof Type.Pointer pointer) {
            steps.add(new Value.Target());
            return pointer.target();
        } else {
            conversions.refuse(from, selector.span(), "check.needs.pointer", "^");
        }
        return Type.Basic.UNKNOWN;
    }

    private Type field(Type.Rec rec, Type written, Name name, List<Value.Step> steps) {
        Type.Field field = rec.field(name.key()).orElse(null);
        if (field != null) {
            names.refer(name, Objects.requireNonNull(fields.get(field)));
            steps.add(new Value.Member(field.offset()));
            return field.type();
        }
        Set<String> missing = missingFields.computeIfAbsent(rec, key -> new HashSet<>());
        if (!reporter.mayHaveLost(name) && missing.add(name.key())) {
            Problem problem =
                    reporter.report(Code.UNDECLARED_NAME, name.span(), "check.no-field", name.text(), written);
            List<String> known = names.maySuggest()
                    ? rec.fields().stream().map(Type.Field::name).toList()
                    : List.of();
            if (!known.isEmpty() && !names.suggest(problem, name, known)) {
                problem.hint("check.no-field.hint", String.join(", ", known));
            }
        }
        return Type.Basic.UNKNOWN;
    }
}
