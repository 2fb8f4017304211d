package pp10.debugger.watch;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Expr;
import pp10.compiler.syntax.Parser;
import pp10.debugger.memory.Call;
import pp10.debugger.memory.Values;
import pp10.object.type.Type;
import pp10.project.Build;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.SourceText;
import pp10.vm.Access;
import pp10.vm.Cell;
import pp10.vm.CellKind;
import pp10.vm.Fault;
import pp10.vm.MachineState;

/** An expression that the user has typed, parsed by the compiler's own parser. */
public final class Watch {
    /** {@code cells} is present if the expression names a variable, or a part of one. */
    public record Reading(Message value, Optional<Access.Range> cells) {}

    private final String text;
    private final Build build;
    private final Constants constants;
    private @Nullable Expr tree;

    /** The build tells which names each unit imports, and the values of its constants. */
    public Watch(String text, Build build) {
        this.text = text;
        this.build = build;
        constants = new Constants(build);
    }

    public static Optional<Message> syntaxError(String text) {
        try {
            parse(text);
            return Optional.empty();
        } catch (WatchException e) {
            return Optional.of(e.reason());
        }
    }

    public String text() {
        return text;
    }

    /** Its value, as the code of a call sees it. */
    public Reading read(MachineState state, Call call) throws WatchException {
        Evaluator evaluator = new Evaluator(state, new Lookup(build, constants, state, call));
        try {
            Term term = evaluator.term(expression());
            Message value = term.isVariable()
                    ? Values.at(state, term.type(), term.bits())
                    : Values.of(new Cell(term.bits(), CellKind.INTEGER), term.type());
            String unit = evaluator.borrowedFrom;
            return new Reading(
                    unit == null ? value : Message.of("watch.elsewhere", value, unit),
                    term.isVariable()
                            ? Optional.of(
                                    new Access.Range(term.bits(), term.type().size()))
                            : Optional.empty());
        } catch (Fault fault) {
            throw new WatchException(fault.reason());
        }
    }

    /** Whether it is true at the machine's own instruction. */
    public boolean holds(MachineState state) throws WatchException {
        try {
            Evaluator evaluator = new Evaluator(state, new Lookup(build, constants, state, Call.innermost(state)));
            return evaluator.value(expression()).as(Type.Basic.BOOLEAN) != 0;
        } catch (Fault fault) {
            throw new WatchException(fault.reason());
        }
    }

    /** A condition is tested at each pass, so the tree is kept. */
    private Expr expression() throws WatchException {
        if (tree == null) {
            tree = parse(text);
        }
        return tree;
    }

    private static Expr parse(String text) throws WatchException {
        try {
            return Parser.expression(new SourceText("", text));
        } catch (DiagnosticException e) {
            throw new WatchException(e.diagnostic().message());
        }
    }
}
