package pp10.vm;

import pp10.pcode.Instruction;
import pp10.pcode.Opcode;

/**
 * The cells that the next instruction will read and write, if it does not fault. In the order in which it touches them:
 *
 * @param popped the operands that it reads from the top of the stack
 * @param loaded what it reads through an address
 * @param stored what it writes through an address
 * @param pushed what it writes on top of the stack, cells that it makes undefined included
 */
public record Access(Range popped, Range loaded, Range stored, Range pushed) {
    private static final Access NONE = new Access(Range.NONE, Range.NONE, Range.NONE, Range.NONE);

    /** Cells in a row. A heap address keeps its generation: see {@link Heap#addressOf}. */
    public record Range(long first, long count) {
        public static final Range NONE = new Range(0, 0);

        public boolean isEmpty() {
            return count <= 0;
        }

        public boolean overlaps(Range other) {
            return !isEmpty() && !other.isEmpty() && first < other.first + other.count && other.first < first + count;
        }
    }

    public static Access next(MachineState state) {
        if (!state.image().holdsCode(state.pc())) {
            return NONE;
        }
        Instruction instruction = state.image().instructionAt(state.pc());
        long n = instruction.number();
        int sp = state.sp();
        return switch (instruction.opcode()) {
            case BRN, BRR, HLT, WLN, RLN -> NONE;
            case LDI, LDA, LDL, LDF, NEW, CAL -> onStack(sp, 0, 1);
            case INT -> reserving(state, n);
            case ENT -> onStack(sp, 0, 1 + n);
            case LEV -> onStack(state.fp(), 1, 0);
            case BZE, BZR, RET, PRN, WRS, DSP -> onStack(sp, 1, 0);
            case NEG, CHR, CHK, FLD, PTR, FNG, FSQ, FLT, TRC, RND -> onStack(sp, 1, 1);
            case WRI, WRB, WRC -> onStack(sp, 2, 0);
            case ADD, SUB, MUL, DIV, MOD, EQL, NEQ, GTR, LSS, GEQ, LEQ, IDX, FAD, FSB, FML, FDV, FCM ->
                onStack(sp, 2, 1);
            case WRF -> onStack(sp, 3, 0);
            case DUP -> onStack(sp, 0, 1).loading(sp - n, 1);
            case LDV -> onStack(sp, 1, 1).loading(state.valueAt(sp), 1);
            case LDB -> onStack(sp, 1, n).loading(state.valueAt(sp), n);
            case STO -> onStack(sp, 2, 0).storing(state.valueAt(sp - 1L), 1);
            case STB -> onStack(sp, n + 1, 0).storing(state.valueAt(sp - n), n);
            case CPY -> onStack(sp, 2, 0).loading(state.valueAt(sp), n).storing(state.valueAt(sp - 1L), n);
            case INN, RDF, RDC -> onStack(sp, 1, 0).storing(state.valueAt(sp), 1);
            case BND -> NONE.loading(n, 1).storing(n, state.valueAt(n) == 0 ? 1 : 0);
        };
    }

    /** Whether an instruction can write through an address. */
    public static boolean mayStore(Opcode opcode) {
        return switch (opcode) {
            case STO, STB, CPY, INN, RDF, RDC, BND -> true;
            default -> false;
        };
    }

    public boolean writes(Range cells) {
        return stored.overlaps(cells) || pushed.overlaps(cells);
    }

    private static Access onStack(int top, long pops, long pushes) {
        long first = top + 1L - pops;
        return new Access(new Range(first, pops), Range.NONE, Range.NONE, new Range(first, pushes));
    }

    /** The opening {@code INT} only moves SP over the globals, which the loader has set. */
    private static Access reserving(MachineState state, long cells) {
        long first = Math.max(
                state.sp() + 1, state.image().dataStart() + state.image().globals());
        return new Access(
                Range.NONE, Range.NONE, Range.NONE, new Range(first, Math.max(0, state.sp() + 1L + cells - first)));
    }

    private Access loading(long first, long count) {
        return new Access(popped, new Range(first, count), stored, pushed);
    }

    private Access storing(long first, long count) {
        return new Access(popped, loaded, new Range(first, count), pushed);
    }
}
