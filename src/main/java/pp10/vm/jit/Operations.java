package pp10.vm.jit;

import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.vm.CellKind;

/** Translates the instructions after which control simply goes on to the next. */
final class Operations {
    private final Operands operands;
    private final Addressing addressing;
    private final Calculations calculations;
    private final CellBlocks blocks;

    Operations(Bytecode code, Operands operands, Variables variables, Addressing addressing) {
        this.operands = operands;
        this.addressing = addressing;
        calculations = new Calculations(code, operands);
        blocks = new CellBlocks(code, operands, variables, addressing);
    }

    /** Translates an instruction if it only works on operands, so that it can be run a second time. */
    boolean pure(Instruction instruction) {
        long n = instruction.number();
        switch (instruction.opcode()) {
            case ADD, SUB, MUL, DIV, MOD, NEG, CHR, EQL, NEQ, GTR, LSS, GEQ, LEQ ->
                calculations.translate(instruction.opcode());
            case FAD, FSB, FML, FDV, FNG, FCM, FSQ, FLT, TRC, RND -> calculations.translate(instruction.opcode());
            case LDI -> operands.push(Value.constant(n, CellKind.INTEGER));
            case LDA -> operands.push(Value.constant(n, CellKind.ADDRESS));
            case LDF -> {
                double real = ((Operand.Real) instruction.operand()).value();
                operands.push(Value.constant(Double.doubleToRawLongBits(real), CellKind.REAL));
            }
            case LDL -> operands.push(operands.local(n));
            case DUP -> operands.push(operands.peek((int) n));
            case LDV -> addressing.load();
            case CHK -> addressing.checkIndex((Operand.Range) instruction.operand());
            case IDX -> {
                Value index = operands.pop();
                operands.push(addressing.moved(operands.pop(), index, n));
            }
            case FLD -> operands.push(addressing.moved(operands.pop(), Value.constant(n, CellKind.INTEGER), 1));
            case PTR -> addressing.follow();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Translates any other, unless it is better left to the interpreter. A site must follow. */
    boolean effect(Opcode opcode, int n) {
        switch (opcode) {
            case STO -> addressing.store();
            case NEW -> addressing.allocate(n);
            case DSP -> addressing.dispose();
            case ENT -> operands.enterFrame(n);
            case LEV -> operands.leaveFrame();
            case INT -> {
                operands.drop(Math.max(0, -n));
                operands.reserve(Math.max(0, n));
            }
            default -> {
                return blocks.translate(opcode, n);
            }
        }
        return true;
    }

    /** How far one of those that are left moves SP. */
    static int growthOf(Opcode opcode, int n) {
        return switch (opcode) {
            case LDB -> n - 1;
            case STB -> -n - 1;
            default -> opcode.pushes() - opcode.pops();
        };
    }
}
