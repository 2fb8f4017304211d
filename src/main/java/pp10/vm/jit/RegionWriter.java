package pp10.vm.jit;

import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LCMP;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.vm.Access;
import pp10.vm.CellKind;

/** Goes through a region block by block. It does so twice: to survey it, with no output, and then to write it. */
final class RegionWriter {
    /** Larger counts and depths are left to the interpreter, so that every position fits in an int. */
    private static final int MOST_CELLS = 1 << 26;

    /** In place of the next instruction's address: the block is over. */
    private static final int ENDED = -1;

    private final Plan plan;
    private final Survey survey = new Survey();
    private final Bytecode code;
    private final @Nullable LightRoutine light;
    private final LightFrame frame;
    private final Blocks blocks;
    private final Variables variables;
    private final Operands operands;
    private final Addressing addressing;
    private final Calculations calculations;
    private final Transfers transfers;
    private final Map<Integer, Label> labels = new HashMap<>();
    private final Map<Integer, Shape> shapes = new HashMap<>();

    /** While surveying, the blocks that have been reached but not gone through. */
    private @Nullable Deque<Integer> waiting;

    private RegionWriter(Plan plan, MethodVisitor method, Copies copies, int slots) {
        this.plan = plan;
        light = plan.lightAt(plan.entry());
        int lightCells = light == null ? 0 : light.height();
        int firstLight = Bytecode.FIRST_FREE + copies.slots();
        code = new Bytecode(method, plan.image().dataStart(), firstLight + LightFrame.slotsFor(lightCells));
        frame = new LightFrame(code, firstLight, lightCells);
        variables = new Variables(code, survey, copies, frame);
        operands = new Operands(code, variables, frame, survey);
        addressing = new Addressing(code, operands, variables, survey, plan);
        blocks = new Blocks(code, operands, variables, addressing);
        calculations = new Calculations(code, operands);
        transfers = new Transfers(code, frame, slots + copies.slots());
    }

    static Survey survey(Plan plan) {
        return new RegionWriter(plan, new MethodVisitor(ASM9) {}, Copies.NONE, 0).explore();
    }

    static List<Site> write(Plan plan, Survey found, Copies copies, MethodVisitor method) {
        return new RegionWriter(plan, method, copies, found.slots).writeAll(found);
    }

    /** The nearest blocks come first, in case the region has to be cut short. */
    private Survey explore() {
        Deque<Integer> reached = new ArrayDeque<>(List.of(plan.entry()));
        waiting = reached;
        shapes.put(plan.entry(), plan.shape());
        while (!reached.isEmpty() && survey.uses.size() < plan.length()) {
            int start = reached.removeFirst();
            Shape shape = Objects.requireNonNull(shapes.get(start));
            survey.blocks.put(start, shape);
            block(start, shape);
        }
        survey.needsFrame |= !reached.isEmpty();
        survey.slots = code.slots();
        return survey;
    }

    private List<Site> writeAll(Survey found) {
        shapes.putAll(found.blocks);
        transfers.begin(plan.entry(), plan.shape(), found, plan.image().globals());
        variables.changed(Extent.UNKNOWN);
        variables.refresh(plan.entry());
        code.jump(GOTO, labelAt(plan.entry()));
        found.blocks.forEach(this::block);
        transfers.end();
        return transfers.sites();
    }

    private void block(int start, Shape shape) {
        operands.start(shape);
        code.mark(labelAt(start));
        transfers.site(start, shape.depth());
        int pc = start;
        while (true) {
            List<Integer> successors = survey.at(pc).successors();
            variables.moveTo(pc);
            int next = instruction(pc);
            if (next == ENDED) {
                return;
            }
            if (plan.isBoundary(next) || plan.isLongEnough(next - start, operands.settled() == operands.depth())) {
                goTo(pc, next);
                return;
            }
            successors.add(next);
            pc = next;
        }
    }

    /** Translates one instruction, and returns the address of the next. */
    private int instruction(int pc) {
        Instruction instruction = plan.image().instructionAt(pc);
        Opcode opcode = instruction.opcode();
        long n = instruction.number();
        if (!isRegular(instruction)) {
            return leaveAt(pc);
        }
        switch (opcode) {
            case BRN, BRR, BND, BZE, BZR, CAL, RET, HLT -> {
                return transfer(pc, instruction);
            }
            case EQL, NEQ, GTR, LSS, GEQ, LEQ -> {
                if (isLoneBranch(pc + 1)) {
                    return compareAndBranch(pc, opcode);
                }
                calculations.translate(opcode);
            }
            case ADD, SUB, MUL, DIV, MOD, NEG, CHR, FAD, FSB, FML, FDV, FNG, FCM, FSQ, FLT, TRC, RND ->
                calculations.translate(opcode);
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
                return effect(opcode, (int) n) ? done(pc) : interpret(pc, opcode, (int) n);
            }
        }
        transfers.countInstruction();
        return pc + 1;
    }

    /** Translates an instruction that cannot be run a second time, unless it is better left to the interpreter. */
    private boolean effect(Opcode opcode, int n) {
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

    private int done(int pc) {
        operands.settle();
        transfers.countInstruction();
        transfers.site(pc + 1, operands.depth());
        variables.refresh(pc + 1);
        return pc + 1;
    }

    /** Input, output and large copies cost little more in the interpreter. But it needs the whole stack in memory. */
    private int interpret(int pc, Opcode opcode, int n) {
        if (light != null) {
            return leaveAt(pc);
        }
        survey.needsFrame = true;
        operands.settle();
        transfers.interpret(pc, operands.depth());
        operands.moved(
                switch (opcode) {
                    case WLN, RLN -> 0;
                    case PRN, WRS, INN, RDF, RDC -> -1;
                    case WRI, WRB, WRC, CPY -> -2;
                    case WRF -> -3;
                    case LDB -> n - 1;
                    case STB -> -n - 1;
                    default -> throw new IllegalArgumentException(opcode.name());
                });
        if (Access.mayStore(opcode) || opcode == Opcode.LDB) {
            variables.changed(Extent.UNKNOWN);
        }
        return done(pc);
    }

    private int transfer(int pc, Instruction instruction) {
        Opcode opcode = instruction.opcode();
        int target = plan.flow().targetOf(pc);
        if (opcode == Opcode.RET && operands.depth() == 0 && pc == plan.flow().returnOf(plan.entry())) {
            operands.settle();
            transfers.returnAt(pc);
            return ENDED;
        }
        if (target == Flow.NOWHERE) {
            return leaveAt(pc);
        }
        if (opcode == Opcode.CAL) {
            return call(pc, target);
        }
        if (opcode == Opcode.BZE || opcode == Opcode.BZR) {
            return branch(pc, operands.pop(), Value.constant(0, CellKind.INTEGER), IFEQ);
        }
        if (opcode == Opcode.BND) {
            expect(Value.constant(instruction.number(), CellKind.ADDRESS), target);
        }
        transfers.countInstruction();
        goTo(pc, target);
        return ENDED;
    }

    /** The routine's {@code RET} is run here, since only the caller knows where it should lead. */
    private int call(int pc, int routine) {
        int last = plan.flow().returnOf(routine);
        if (last == Flow.NOWHERE
                || !isRegular(plan.image().instructionAt(last))
                || !plan.image().holdsCode(pc + 1L)) {
            return leaveAt(pc);
        }
        int dropped = (int) plan.image().instructionAt(last).number();
        LightRoutine callee = plan.lightAt(routine);
        survey.callees.add(routine);
        survey.needsFrame |= operands.holdsStackAddress(dropped);
        if (callee != null) {
            return callLight(pc, routine, callee, dropped);
        }
        operands.push(Value.constant(pc + 1L, CellKind.RETURN_ADDRESS));
        operands.settle();
        transfers.countInstruction();
        transfers.call(routine, last, operands.depth(), routine == plan.entry());
        expect(Operands.addressAt(operands.depth() - 1), pc + 1);
        operands.drop(1 + dropped);
        variables.changed(Extent.UNKNOWN);
        return done(pc);
    }

    private int callLight(int pc, int routine, LightRoutine callee, int dropped) {
        int top = operands.depth();
        int firstPassed = top - callee.passed();
        if (light != null && firstPassed < 0) {
            return leaveAt(pc);
        }
        operands.settle();
        survey.reach(top + 1L);
        frame.store(firstPassed, top);
        frame.clearFrom(firstPassed);
        if (light == null) {
            transfers.startLightCells(top);
        }
        transfers.countInstruction();
        transfers.callLight(pc, routine, top, firstPassed, routine == plan.entry());
        operands.drop(dropped);
        frame.load(firstPassed, operands.depth());
        transfers.countInstruction();
        transfers.addUpSteps();
        transfers.pollAt(pc + 1, operands.depth());
        variables.changed(Extent.UNKNOWN);
        variables.refresh(pc + 1);
        return pc + 1;
    }

    private void expect(Value address, int content) {
        Value value = variables.defined(variables.fetch(address, code.temporaryCell()));
        code.bits(value).pushLong(content).op(LCMP).refuseIf(IFNE);
    }

    /** A comparison and the branch after it make one jump of the JVM. */
    private int compareAndBranch(int pc, Opcode comparison) {
        Value b = operands.pop();
        Value a = operands.pop();
        survey.at(pc).successors().add(pc + 1);
        transfers.countInstruction();
        return branch(pc + 1, a, b, Calculations.jumpUnless(comparison));
    }

    private int branch(int pc, Value a, Value b, int jump) {
        Label taken = new Label();
        operands.settle();
        transfers.countInstruction();
        transfers.addUpSteps();
        code.bits(a).bits(b).op(LCMP).jump(jump, taken);
        goTo(pc, pc + 1);
        code.mark(taken);
        goTo(pc, plan.flow().targetOf(pc));
        return ENDED;
    }

    /** Jumps to a block if the region has one there for this shape of the stack, and leaves if not. */
    private void goTo(int pc, int target) {
        operands.settle();
        transfers.addUpSteps();
        Shape shape = operands.shape();
        List<Integer> successors = survey.at(pc).successors();
        if (plan.stops().get(target)) {
            survey.stops.add(target);
        }
        if (waiting != null && plan.isOpen(target) && shapes.putIfAbsent(target, shape) == null) {
            waiting.addLast(target);
        }
        Shape expected = shapes.get(target);
        if (expected == null || !expected.matches(shape)) {
            leaveAt(target);
            return;
        }
        if (target <= pc) {
            survey.needsFrame |= plan.image().instructionAt(pc).opcode() != Opcode.BND;
            transfers.pollAt(target, shape.depth());
        }
        successors.add(target);
        code.jump(GOTO, labelAt(target));
    }

    private int leaveAt(int pc) {
        survey.needsFrame = true;
        operands.settle();
        transfers.leaveAt(pc, operands.depth());
        return ENDED;
    }

    private boolean isLoneBranch(int pc) {
        if (plan.isBoundary(pc)) {
            return false;
        }
        Opcode opcode = plan.image().instructionAt(pc).opcode();
        return (opcode == Opcode.BZE || opcode == Opcode.BZR) && plan.flow().targetOf(pc) != Flow.NOWHERE;
    }

    private boolean isRegular(Instruction instruction) {
        long n = instruction.number();
        return !instruction.isHole()
                && Math.abs(operands.depth()) <= MOST_CELLS
                && switch (instruction.opcode()) {
                    case INT -> n >= -MOST_CELLS && n <= MOST_CELLS;
                    case DUP, ENT, RET, NEW, LDB, STB -> n >= 0 && n <= MOST_CELLS;
                    case LEV -> operands.canLeaveFrame();
                    default -> true;
                };
    }

    private Label labelAt(int pc) {
        return labels.computeIfAbsent(pc, unused -> new Label());
    }
}
