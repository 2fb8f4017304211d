package pp10.debugger;

import java.util.ArrayList;
import java.util.List;
import pp10.debugger.memory.Call;
import pp10.debugger.memory.CodeNames;
import pp10.debugger.memory.Values;
import pp10.object.type.Type;
import pp10.pcode.Instruction;
import pp10.pcode.Operand;
import pp10.source.Message;
import pp10.vm.Access;
import pp10.vm.Cell;
import pp10.vm.CellKind;
import pp10.vm.Heap;
import pp10.vm.MachineState;
import pp10.vm.Variable;

/** Notes the operands of an instruction before it runs, so as to tell afterwards what it did. */
public final class Witness {
    private static final Cell NOTHING = new Cell(0, CellKind.UNDEFINED);

    /** Some cells that the instruction reads or writes through an address, as the user knows them. */
    private record Cells(Message name, Type type) {}

    private final int pc;
    private final int sp;
    private final int fp;
    private final Instruction instruction;
    private final Access access;

    /** The three cells on top of the stack, the topmost first. */
    private final List<Cell> operands = new ArrayList<>();

    private final Cells loaded;
    private final Cells stored;

    /** The state must be at an instruction. */
    public Witness(MachineState before) {
        pc = before.pc();
        sp = before.sp();
        fp = before.fp();
        instruction = before.image().instructionAt(pc);
        access = Access.next(before);
        for (long address = sp; address > sp - 3; address--) {
            operands.add(before.peek(address).orElse(NOTHING));
        }
        loaded = describe(before, access.loaded());
        stored = describe(before, access.stored());
    }

    public Effect effect(MachineState after) {
        return new Effect(
                pc, access, Message.of("step.caption", instruction.opcode().name(), predicate(after)));
    }

    /** The caption without the instruction's name: "stores 5 in n (cell 0)". */
    public Message predicate(MachineState after) {
        long n = instruction.number();
        Message top = show(after.peek(after.sp()).orElse(NOTHING));
        return switch (instruction.opcode()) {
            case LDI, LDF -> Message.of("step.push", top);
            case LDA -> Message.of("step.address", named(after, n));
            case LDL -> Message.of("step.local", (n < 0 ? "FP - " : "FP + ") + Math.abs(n), named(after, fp + n));
            case LDV -> Message.of("step.load", loaded.name(), valueAt(after, after.sp(), loaded));
            case STO -> Message.of("step.store", valueAt(after, access.stored().first(), stored), stored.name());
            case DUP -> Message.of("step.copy-operand", top, sp - n);
            case INT -> reserved(after, n);
            case CHK -> {
                Operand.Range bounds = (Operand.Range) instruction.operand();
                yield Message.of("step.check", operand(0), bounds.low(), bounds.high(), top);
            }
            case IDX -> Message.of("step.index", addressIn(1), operand(0), n, cellOnTop(after));
            case FLD -> Message.of("step.field", addressIn(0), n, cellOnTop(after));
            case CPY -> Message.of("step.copy", n, loaded.name(), stored.name());
            case LDB -> Message.of("step.load-block", n, loaded.name());
            case STB -> Message.of("step.store-block", n, stored.name());
            case NEW -> Message.of("step.new", Math.max(1, n), addressOnTop(after));
            case PTR -> Message.of("step.pointer", addressIn(0));
            case DSP -> Message.of("step.dispose", addressIn(0));
            case CHR -> Message.of("step.character", operand(0), Values.text(operands.get(0), Type.Basic.CHAR));
            case BRN, BRR, BZE, BZR, BND, CAL, RET, ENT, LEV, HLT -> control(after, n);
            case PRN, WRI, WRF, WRB, WRC, WRS, WLN, INN, RDF, RDC, RLN -> inputOrOutput(after);
            case EQL, NEQ, GTR, LSS, GEQ, LEQ ->
                after.valueAt(after.sp()) == 0
                        ? Message.of("step.false", expression())
                        : Message.of("step.true", expression());
            case FCM -> Message.of("step.compare", operand(1), operand(0), top);
            case ADD, SUB, MUL, DIV, MOD, NEG, FAD, FSB, FML, FDV, FNG, FSQ, TRC, RND ->
                Message.of("step.compute", expression(), top);
            case FLT -> Message.of("step.widen", operand(0), top);
        };
    }

    private Message control(MachineState after, long n) {
        return switch (instruction.opcode()) {
            case BZE, BZR ->
                operands.get(0).value() == 0
                        ? Message.of("step.taken", after.pc())
                        : Message.of("step.not-taken", operand(0), after.pc());
            case BND ->
                access.stored().isEmpty()
                        ? Message.of("step.bound", loaded.name(), after.pc())
                        : Message.of("step.bind", loaded.name(), after.pc());
            case CAL ->
                Message.of("step.call", new Call(after.pc(), after.fp(), after.sp()).title(after), pc + 1, after.pc());
            case RET ->
                n == 0 ? Message.of("step.return", after.pc()) : Message.of("step.return-dropping", n, after.pc());
            case ENT ->
                n == 0 ? Message.of("step.enter-empty", fp, after.fp()) : Message.of("step.enter", n, fp, after.fp());
            case LEV -> Message.of("step.leave", fp, after.fp());
            case HLT -> Message.of("step.halt");
            default -> Message.of("step.jump", after.pc());
        };
    }

    private Message inputOrOutput(MachineState after) {
        return switch (instruction.opcode()) {
            case PRN -> Message.of("step.print-line", operand(0));
            case WRI -> Message.of("step.print", operand(1));
            case WRF -> Message.of("step.print", operand(2));
            case WRB -> Message.of("step.print", Values.of(operands.get(1), Type.Basic.BOOLEAN));
            case WRC -> Message.of("step.print", Values.of(operands.get(1), Type.Basic.CHAR));
            case WRS -> Message.of("step.print", instruction.operandText());
            case WLN -> Message.of("step.end-line");
            case RLN -> Message.of("step.skip-line");
            default -> Message.of("step.read", valueAt(after, access.stored().first(), stored), stored.name());
        };
    }

    private Message reserved(MachineState after, long cells) {
        if (cells < 0) {
            return Message.of("step.drop", -cells, after.sp());
        }
        boolean coversGlobals =
                sp + 1 < after.image().dataStart() + after.image().globals();
        return coversGlobals
                ? Message.of("step.globals", cells, after.sp())
                : Message.of("step.reserve", cells, after.sp());
    }

    private String expression() {
        String a = operand(1);
        String b = operand(0);
        String right = b.startsWith("-") ? "(" + b + ")" : b;
        return switch (instruction.opcode()) {
            case ADD, FAD -> a + " + " + right;
            case SUB, FSB -> a + " - " + right;
            case MUL, FML -> a + " * " + right;
            case DIV -> a + " div " + right;
            case FDV -> a + " / " + right;
            case MOD -> a + " mod " + right;
            case EQL -> a + " = " + b;
            case NEQ -> a + " <> " + b;
            case GTR -> a + " > " + b;
            case LSS -> a + " < " + b;
            case GEQ -> a + " >= " + b;
            case LEQ -> a + " <= " + b;
            case FSQ -> "sqrt(" + b + ")";
            case TRC -> "trunc(" + b + ")";
            case RND -> "round(" + b + ")";
            default -> "-" + right;
        };
    }

    /** An address, with the name that the instruction's operand stands for, if it has one. */
    private Message named(MachineState state, long address) {
        return CodeNames.ofOperand(state.image(), pc)
                .map(name -> Message.of("step.named-address", address, name))
                .orElse(Values.plain(address));
    }

    private String operand(int depth) {
        Cell cell = operands.get(depth);
        return cell.kind() == CellKind.REAL ? Values.text(cell, Type.Basic.REAL) : Long.toString(shown(cell));
    }

    private long addressIn(int depth) {
        return Heap.addressOf(operands.get(depth).value());
    }

    private static long addressOnTop(MachineState state) {
        return Heap.addressOf(state.valueAt(state.sp()));
    }

    /** The address on top of the stack, with the name of its cell if it has one. */
    private static Message cellOnTop(MachineState state) {
        long address = state.valueAt(state.sp());
        return CodeNames.variableAt(state, address)
                .map(variable -> Message.of("step.named-address", addressOnTop(state), variable.nameOf(address)))
                .orElse(Values.plain(addressOnTop(state)));
    }

    private static long shown(Cell cell) {
        return cell.kind() == CellKind.ADDRESS ? Heap.addressOf(cell.value()) : cell.value();
    }

    private static Message show(Cell cell) {
        return Values.of(cell, Type.Basic.UNKNOWN);
    }

    private static Message valueAt(MachineState state, long address, Cells cells) {
        Cell cell = state.peek(address).orElse(NOTHING);
        return Values.isAddress(cell, cells.type())
                ? Message.of("step.an-address", Heap.addressOf(cell.value()))
                : Values.of(cell, cells.type());
    }

    private static Cells describe(MachineState state, Access.Range range) {
        long first = range.first();
        Variable variable =
                range.isEmpty() ? null : CodeNames.variableAt(state, first).orElse(null);
        if (variable == null) {
            Message name = Heap.isHeap(first)
                    ? Message.of("step.heap-cell", Heap.addressOf(first))
                    : Message.of("step.cell", first);
            return new Cells(name, Type.Basic.UNKNOWN);
        }
        String name = range.count() == variable.type().size() ? variable.name() : variable.nameOf(first);
        return new Cells(
                Message.of("step.named-cell", name, Heap.addressOf(first)),
                Values.typeAt(variable.type(), first - variable.address()));
    }
}
