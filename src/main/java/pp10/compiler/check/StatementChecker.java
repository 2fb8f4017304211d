package pp10.compiler.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Expr;
import pp10.compiler.syntax.Name;
import pp10.compiler.syntax.Range;
import pp10.compiler.syntax.Reporter;
import pp10.compiler.syntax.Stmt;
import pp10.object.type.Type;
import pp10.source.Code;

/** Checks statements. */
final class StatementChecker {
    private final Reporter reporter;
    private final Environment names;
    private final ExpressionChecker expressions;
    private final Declarations declarations;

    StatementChecker(Reporter reporter, Environment names, ExpressionChecker expressions, Declarations declarations) {
        this.reporter = reporter;
        this.names = names;
        this.expressions = expressions;
        this.declarations = declarations;
    }

    Action check(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return assign(assign);
        }
        if (statement instanceof Stmt.Call call) {
            return expressions.calls.procedure(call);
        }
        if (statement instanceof Stmt.Block block) {
            return block(block);
        }
        if (statement instanceof Stmt.If choice) {
            List<Action.Branch> branches = new ArrayList<>(choice.branches().size());
            for (Stmt.Branch branch : choice.branches()) {
                branches.add(
                        new Action.Branch(condition(branch.condition(), "if"), check(branch.body()), branch.span()));
            }
            return new Action.If(branches, choice.otherwise() == null ? null : check(choice.otherwise()));
        }
        if (statement instanceof Stmt.While loop) {
            return new Action.While(condition(loop.condition(), "while"), check(loop.body()), loop.span());
        }
        if (statement instanceof Stmt.Repeat loop) {
            return new Action.Repeat(
                    block(loop.body()),
                    condition(loop.condition(), "until"),
                    loop.condition().span());
        }
        if (statement instanceof Stmt.For loop) {
            return forLoop(loop);
        }
        return statement instanceof Stmt.Case choice ? caseOf(choice) : Action.NONE;
    }

    private Action assign(Stmt.Assign assign) {
        Value.Location target = expressions.location(assign.target(), true);
        if (target == null) {
            expressions.check(assign.value());
            return Action.NONE;
        }
        Object subject = target instanceof Value.Variable variable
                ? variable.definition()
                : assign.target().span();
        return new Action.Assign(
                target,
                expressions.check(assign.value(), target.type(), "check.mismatch.assign", subject),
                assign.span());
    }

    private Action block(Stmt.Block block) {
        Frame frame = block.declarations().isEmpty() ? null : new Frame(names.frame(), null);
        if (frame != null) {
            names.open(frame, block.span().end());
            declarations.declare(block.declarations());
        }
        List<Action> actions = new ArrayList<>(block.statements().size());
        for (Stmt statement : block.statements()) {
            actions.add(check(statement));
        }
        if (frame != null) {
            names.close();
        }
        return new Action.Block(frame, actions, block.span());
    }

    private Value condition(Expr condition, String keyword) {
        return expressions.check(condition, Type.Basic.BOOLEAN, "check.mismatch.condition", keyword);
    }

    private Action forLoop(Stmt.For loop) {
        Name name = loop.counter();
        Value counter = Objects.requireNonNullElse(expressions.location(name, false), Value.INVALID);
        if (!Conversions.isOrdinal(counter)) {
            counter = expressions.conversions.refuse(counter, name.span(), "check.needs.ordinal", "for");
        }
        Value first = expressions.check(loop.first(), counter.type(), "check.mismatch.bound", name.text());
        Value last = expressions.check(
                loop.last(),
                Conversions.isUnknown(first) ? first.type() : counter.type(),
                "check.mismatch.bound",
                name.text());
        if (!(counter instanceof Value.Variable variable)) {
            return check(loop.body());
        }
        variable.definition().loop = reporter.isDamaged(loop.span()) ? null : name.span();
        Action body = check(loop.body());
        variable.definition().loop = null;
        return new Action.For(variable, first, loop.down(), last, body, loop.span());
    }

    private Action caseOf(Stmt.Case choice) {
        Value selector = expressions.check(choice.selector());
        if (!Conversions.isOrdinal(selector)) {
            selector =
                    expressions.conversions.refuse(selector, choice.selector().span(), "check.needs.ordinal", "case");
        }
        Type type = reporter.isDamaged(choice.selector().span()) ? Type.Basic.UNKNOWN : selector.type();
        NavigableMap<Long, Action.Label> seen = new TreeMap<>();
        List<Action.Arm> arms = new ArrayList<>(choice.arms().size());
        for (Stmt.Arm arm : choice.arms()) {
            List<Action.Label> labels = new ArrayList<>(arm.labels().size());
            for (Range range : arm.labels()) {
                Action.Label label = label(range, type);
                if (label != null && isNew(label, seen)) {
                    labels.add(label);
                }
            }
            arms.add(new Action.Arm(labels, check(arm.body())));
        }
        return new Action.Case(
                selector, arms, choice.otherwise() == null ? Action.NONE : block(choice.otherwise()), choice.span());
    }

    private Action.@Nullable Label label(Range range, Type type) {
        Value.Constant low = constant(range.low(), type);
        Value.Constant high = low == null || range.high() == null ? low : constant(range.high(), type);
        if (!(low instanceof Value.Whole from)
                || !(high instanceof Value.Whole to)
                || reporter.isDamaged(range.span())) {
            return null;
        }
        if (from.value() > to.value()) {
            reporter.report(Code.TYPE_MISMATCH, range.span(), "check.empty-range", from, to);
            return null;
        }
        return new Action.Label(from.value(), to.value(), range.span());
    }

    private Value.@Nullable Constant constant(Expr expr, Type type) {
        return expressions.folder.fold(expressions.check(expr, type, "check.mismatch.label", ""), expr.span());
    }

    private boolean isNew(Action.Label label, NavigableMap<Long, Action.Label> seen) {
        Map.Entry<Long, Action.Label> below = seen.floorEntry(label.high());
        if (below != null && below.getValue().high() >= label.low()) {
            reporter.report(Code.DUPLICATE_NAME, label.span(), "check.duplicate-label", reporter.text(label.span()))
                    .note(below.getValue().span(), "check.first-here");
            return false;
        }
        seen.put(label.low(), label);
        return true;
    }
}
