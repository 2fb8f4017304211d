package pp10.vm;

import static pp10.vm.CellKind.ADDRESS;
import static pp10.vm.CellKind.INTEGER;

import pp10.loader.Image;
import pp10.loader.TableEntry;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Message;

/** The definition of what each instruction does. It holds PC and FP; SP is the memory's. */
final class Interpreter {
    private final Image image;
    private final Instruction[] code;
    private final int codeStart;
    private final Memory memory;
    private final InputScanner input;
    private final Printer printer;
    private int pc;
    private int fp;
    private boolean halted;

    Interpreter(Image image, Memory memory, InputScanner input, Output output) {
        this.image = image;
        this.code = image.code().toArray(new Instruction[0]);
        this.codeStart = image.codeStart();
        this.memory = memory;
        this.input = input;
        this.printer = new Printer(memory, output);
        pc = codeStart;
        fp = memory.sp();
    }

    int pc() {
        return pc;
    }

    int fp() {
        return fp;
    }

    boolean isHalted() {
        return halted;
    }

    void setRegisters(int newPc, int newFp, boolean isHalted) {
        pc = newPc;
        fp = newFp;
        halted = isHalted;
    }

    /** Runs the instruction at PC, and gives the new PC. If it throws, the caller takes back its pops and its reading. */
    int step() {
        pc = execute(fetch());
        return pc;
    }

    private Instruction fetch() {
        int index = pc - codeStart;
        if (index >= code.length) {
            throw new Fault(Code.BAD_JUMP, Message.of("fault.past-the-end"));
        }
        Instruction instruction = code[index];
        if (instruction.isHole()) {
            throw new Fault(Code.UNRESOLVED_OPERAND, Message.of("fault.unresolved", instruction.operand()));
        }
        return instruction;
    }

    /** Does what one instruction says, and returns the address of the next. */
    private int execute(Instruction instruction) {
        long n = instruction.number();
        switch (instruction.opcode()) {
            case BRN -> {
                return target(n);
            }
            case BZE -> {
                return memory.pop() == 0 ? target(n) : pc + 1;
            }
            case BRR -> {
                return target(pc + n);
            }
            case BZR -> {
                return memory.pop() == 0 ? target(pc + n) : pc + 1;
            }
            case BND -> {
                return throughBindingTable(n);
            }
            case CAL -> {
                int routine = target(n);
                memory.push(pc + 1L, CellKind.RETURN_ADDRESS);
                return routine;
            }
            case RET -> {
                int caller = target(memory.pop());
                memory.moveSp(-n);
                return caller;
            }
            case HLT -> {
                halted = true;
                return pc;
            }
            case INT -> memory.moveSp(n);
            case LDI -> memory.push(n, INTEGER);
            case LDA -> memory.push(n, ADDRESS);
            case LDV -> memory.load();
            case STO -> memory.store();
            case DUP -> memory.pushCopy((int) n);
            case ADD, SUB, MUL, DIV, MOD, EQL, NEQ, GTR, LSS, GEQ, LEQ -> {
                long b = memory.pop();
                memory.push(onIntegers(instruction.opcode(), memory.pop(), b), INTEGER);
            }
            case NEG -> memory.push(Arithmetic.negate(memory.pop()), INTEGER);
            case CHR -> memory.push(Arithmetic.character(memory.pop()), INTEGER);
            case ENT -> enterFrame(n);
            case LEV -> leaveFrame();
            case LDL -> memory.push(fp + n, ADDRESS);
            case CHK -> {
                Operand.Range bounds = (Operand.Range) instruction.operand();
                memory.push(Arithmetic.position(memory.pop(), bounds.low(), bounds.high()), INTEGER);
            }
            case IDX -> memory.push(memory.pop() * n + memory.pop(), ADDRESS);
            case FLD -> memory.push(memory.pop() + n, ADDRESS);
            case CPY -> memory.copy((int) n);
            case LDB -> memory.loadBlock((int) n);
            case STB -> memory.storeBlock((int) n);
            case NEW -> {
                memory.requireRoom(1);
                memory.push(memory.heap().allocate(Math.max(1, (int) n)), ADDRESS);
            }
            case PTR -> memory.push(followable(memory.pop()), ADDRESS);
            case DSP -> memory.heap().dispose(memory.pop());
            case LDF, FAD, FSB, FML, FDV, FNG, FCM, FSQ, FLT, TRC, RND -> executeOnReals(instruction);
            case PRN, WRI, WRF, WRB, WRC, WRS, WLN -> printer.print(instruction);
            case INN -> memory.write(memory.pop(), input.integer(), INTEGER);
            case RDF -> memory.write(memory.pop(), Double.doubleToRawLongBits(input.real()), CellKind.REAL);
            case RDC -> memory.write(memory.pop(), input.character(), INTEGER);
            case RLN -> input.skipLine();
        }
        return pc + 1;
    }

    private static long onIntegers(Opcode opcode, long a, long b) {
        return switch (opcode) {
            case ADD -> Arithmetic.add(a, b);
            case SUB -> Arithmetic.subtract(a, b);
            case MUL -> Arithmetic.multiply(a, b);
            case DIV -> Arithmetic.divide(a, b);
            case MOD -> Arithmetic.remainder(a, b);
            case EQL -> a == b ? 1 : 0;
            case NEQ -> a != b ? 1 : 0;
            case GTR -> a > b ? 1 : 0;
            case LSS -> a < b ? 1 : 0;
            case GEQ -> a >= b ? 1 : 0;
            case LEQ -> a <= b ? 1 : 0;
            default -> throw new IllegalArgumentException(opcode.name());
        };
    }

    private void executeOnReals(Instruction instruction) {
        switch (instruction.opcode()) {
            case LDF -> memory.pushReal(((Operand.Real) instruction.operand()).value());
            case FLT -> memory.pushReal((double) memory.pop());
            case FNG -> memory.pushReal(-memory.popReal());
            case FSQ -> memory.pushReal(Arithmetic.squareRoot(memory.popReal()));
            case TRC -> memory.push(Arithmetic.truncate(memory.popReal()), INTEGER);
            case RND -> memory.push(Arithmetic.round(memory.popReal()), INTEGER);
            default -> {
                double y = memory.popReal();
                double x = memory.popReal();
                switch (instruction.opcode()) {
                    case FAD -> memory.pushReal(x + y);
                    case FSB -> memory.pushReal(x - y);
                    case FML -> memory.pushReal(x * y);
                    case FDV -> memory.pushReal(Arithmetic.divide(x, y));
                    default -> memory.push(Arithmetic.compare(x, y), INTEGER);
                }
            }
        }
    }

    private void enterFrame(long locals) {
        memory.requireRoom(1 + locals);
        memory.push(fp, CellKind.SAVED_FP);
        fp = memory.sp();
        memory.moveSp(locals);
    }

    private void leaveFrame() {
        if (fp > memory.sp()) {
            throw new Fault(Code.STACK_UNDERFLOW, Message.of("fault.stack-underflow"));
        }
        memory.moveSp((long) fp - memory.sp());
        fp = (int) memory.pop();
    }

    /** The table lies among the globals, so that taking the machine back also empties it. */
    private int throughBindingTable(long cell) {
        long bound = memory.peek(cell).map(Cell::value).orElse(0L);
        if (bound != 0) {
            return target(bound);
        }
        TableEntry entry = image.tableEntry(cell)
                .orElseThrow(() -> new Fault(Code.BAD_ADDRESS, Message.of("fault.not-in-table", cell)));
        Diagnostic error = entry.error();
        if (error != null) {
            throw new Fault(error.code(), error.message());
        }
        memory.write(cell, entry.address(), INTEGER);
        return entry.address();
    }

    private long followable(long pointer) {
        if (pointer == 0) {
            throw new Fault(Code.NIL_POINTER, Message.of("fault.nil"));
        }
        memory.heap().indexOf(pointer, 1);
        return pointer;
    }

    private int target(long address) {
        if (!image.holdsCode(address)) {
            int last = codeStart + code.length - 1;
            throw new Fault(Code.BAD_JUMP, Message.of("fault.bad-jump", address, codeStart, last));
        }
        return (int) address;
    }
}
