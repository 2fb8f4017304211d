package pp10.compiler.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.source.Span;

/** A checked statement. Spans are kept for the table of lines. */
public sealed interface Action {
    /** Does nothing. */
    Action NONE = new Block(null, List.of(), new Span(0, 0));

    /** {@code target := value} */
    record Assign(Value.Location target, Value value, Span span) implements Action {}

    /** A call of a declared or imported procedure. */
    record Call(Value.Call call, Span span) implements Action {}

    /** {@code read}, {@code readln}, {@code new} or {@code dispose}. */
    record Apply(Builtin procedure, List<Value> arguments, Span span) implements Action {}

    /** {@code write}, or {@code writeln} if {@code endsLine}. */
    record Write(List<Output> items, boolean endsLine, Span span) implements Action {}

    /** Statements in a row, in a frame of their own if they have variables. */
    record Block(@Nullable Frame frame, List<Action> actions, Span span) implements Action {}

    /** The first branch whose condition holds. */
    record If(List<Branch> branches, @Nullable Action otherwise) implements Action {}

    /** A {@code while} loop. */
    record While(Value condition, Action body, Span span) implements Action {}

    /** A {@code repeat} loop, with the span of its condition. */
    record Repeat(Action body, Value condition, Span until) implements Action {}

    /** A {@code for} loop. */
    record For(Value.Location counter, Value first, boolean down, Value last, Action body, Span span)
            implements Action {}

    /** A {@code case} statement. */
    record Case(Value selector, List<Arm> arms, Action otherwise, Span span) implements Action {}

    /** {@code value:width:digits} */
    record Output(
            Value value, @Nullable Value width, @Nullable Value digits) {}

    /** {@code if condition then body} */
    record Branch(Value condition, Action body, Span span) {}

    /** An arm of a {@code case}. */
    record Arm(List<Label> labels, Action body) {}

    /** The values from {@code low} to {@code high}. */
    record Label(long low, long high, Span span) {}
}
