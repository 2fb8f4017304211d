package pp10.debugger.watch;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Expr;
import pp10.compiler.syntax.Name;
import pp10.compiler.syntax.TokenKind;
import pp10.object.type.Type;
import pp10.source.Message;
import pp10.vm.Arithmetic;
import pp10.vm.Cell;
import pp10.vm.CellKind;
import pp10.vm.Heap;
import pp10.vm.MachineState;
import pp10.vm.Variable;

/** Works an expression out without changing the machine. It uses the machine's own arithmetic, and so has its faults. */
final class Evaluator {
    private final MachineState state;
    private final Lookup lookup;

    /** The unit of a global that was found although the present call cannot see it. */
    @Nullable
    String borrowedFrom;

    Evaluator(MachineState state, Lookup lookup) {
        this.state = state;
        this.lookup = lookup;
    }

    /** A variable is left unread, so that it may be undefined, or an array. */
    Term term(Expr expression) throws WatchException {
        if (expression instanceof Expr.IntegerLiteral literal) {
            return Term.integer(literal.value());
        } else if (expression instanceof Expr.RealLiteral literal) {
            return Term.real(literal.value());
        } else if (expression instanceof Expr.StringLiteral text
                && text.value().codePoints().count() == 1) {
            return Term.value(Type.Basic.CHAR, text.value().codePointAt(0));
        } else if (expression instanceof Name name) {
            return named(name);
        } else if (expression instanceof Expr.Parenthesized inside) {
            return term(inside.inner());
        } else if (expression instanceof Expr.Access access) {
            return access(access);
        } else if (expression instanceof Expr.Unary unary) {
            return Operations.unary(unary.operator(), value(unary.operand()));
        } else if (expression instanceof Expr.Chain chain) {
            return chain(chain);
        } else if (expression instanceof Expr.Call call && call.arguments().size() == 1) {
            return Operations.builtIn(call.name(), value(call.arguments().get(0)));
        } else if (expression instanceof Expr.Call call) {
            throw Operations.cannotCall(call.name());
        }
        throw new WatchException(Message.of("watch.no-value"));
    }

    Term value(Expr expression) throws WatchException {
        return read(term(expression));
    }

    private Term read(Term term) throws WatchException {
        if (!term.isVariable()) {
            return term;
        }
        if (!term.type().isScalar()) {
            throw term.mismatch(Message.of("watch.a-value"));
        }
        Cell cell = state.peek(term.bits())
                .filter(found -> found.kind() != CellKind.UNDEFINED)
                .orElseThrow(() -> new WatchException(Message.of("watch.undefined")));
        return Term.value(term.type(), cell.value());
    }

    private Term named(Name name) throws WatchException {
        Optional<Term> seen = lookup.constant(name.text())
                .or(() -> lookup.variable(name.text()).map(Evaluator::termOf))
                .or(() -> Operations.predeclared(name));
        if (seen.isPresent()) {
            return seen.get();
        }
        List<String> units = lookup.unitsWith(name.text());
        if (units.size() != 1) {
            throw new WatchException(
                    units.isEmpty()
                            ? Message.of("watch.unknown", name.text())
                            : Message.of(
                                    "watch.ambiguous",
                                    units.stream()
                                            .map(unit -> unit + "." + name.text())
                                            .toList()));
        }
        borrowedFrom = units.get(0);
        return termOf(lookup.global(units.get(0), name.text()).orElseThrow());
    }

    private Term access(Expr.Access access) throws WatchException {
        Optional<Term> qualified = qualified(access);
        Term term = qualified.isPresent() ? qualified.get() : term(access.base());
        for (Expr.Selector selector : access.selectors()
                .subList(qualified.isPresent() ? 1 : 0, access.selectors().size())) {
            term = select(term, selector);
        }
        return term;
    }

    /** {@code maths.calls}, which only a watch may write. A record of the unit's name comes first. */
    private Optional<Term> qualified(Expr.Access access) {
        if (access.base() instanceof Name unit
                && access.selectors().get(0) instanceof Expr.Field field
                && lookup.variable(unit.text())
                        .filter(own -> own.type().resolved() instanceof Type.Rec)
                        .isEmpty()) {
            return lookup.global(unit.text(), field.name().text()).map(Evaluator::termOf);
        }
        return Optional.empty();
    }

    private Term select(Term whole, Expr.Selector selector) throws WatchException {
        Type type = whole.type().resolved();
        if (selector instanceof Expr.Index index) {
            if (!(type instanceof Type.Array array)) {
                throw whole.mismatch("array");
            }
            long position = Arithmetic.position(value(index.index()).as(Type.Basic.INTEGER), array.low(), array.high());
            return Term.variable(
                    array.element(), whole.bits() + position * array.element().size());
        }
        if (selector instanceof Expr.Field named) {
            if (!(type instanceof Type.Rec rec)) {
                throw whole.mismatch("record");
            }
            Type.Field field = rec.field(named.name().text())
                    .orElseThrow(() -> new WatchException(
                            Message.of("watch.no-field", named.name().text())));
            return Term.variable(field.type(), whole.bits() + field.offset());
        }
        if (!(type instanceof Type.Pointer pointer)) {
            throw whole.mismatch(Message.of("watch.a-pointer"));
        }
        long target = read(whole).bits();
        if (target == 0 || state.peek(target).isEmpty()) {
            throw new WatchException(
                    target == 0 ? Message.of("fault.nil") : Message.of("fault.disposed", Heap.addressOf(target)));
        }
        return Term.variable(pointer.target(), target);
    }

    private Term chain(Expr.Chain chain) throws WatchException {
        Term left = value(chain.first());
        for (Expr.Link link : chain.links()) {
            TokenKind operator = link.operator();
            if (operator != TokenKind.AND && operator != TokenKind.OR) {
                left = Operations.binary(operator, left, value(link.operand()));
            } else if ((left.as(Type.Basic.BOOLEAN) != 0) == (operator == TokenKind.AND)) {
                left = Term.truth(value(link.operand()).as(Type.Basic.BOOLEAN) != 0);
            }
        }
        return left;
    }

    private static Term termOf(Variable variable) {
        return Term.variable(variable.type(), variable.address());
    }
}
