package pp10.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import pp10.loader.Image;
import pp10.object.Executable;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;

/**
 * Makes code that no compiler would: a loop over routines whose loads and stores stray onto operands, saved FPs, return
 * addresses and each other's variables, and in which a few instructions are then replaced at random.
 */
final class RandomListing {
    private static final int GLOBALS = 12;
    private static final long[] NUMBERS = {-1, 0, 1, 2, 3, 7, 1 << 20, 1L << 40, Long.MAX_VALUE, Long.MIN_VALUE};
    private static final List<Opcode> COMPARISONS =
            List.of(Opcode.EQL, Opcode.NEQ, Opcode.GTR, Opcode.LSS, Opcode.GEQ, Opcode.LEQ);

    private record Routine(int entry, int arguments, boolean hasResult) {}

    private final Random random;
    private final int dataStart;
    private final int codeStart;
    private final List<Instruction> code = new ArrayList<>();
    private final List<Routine> routines = new ArrayList<>();

    /** One choice in so many is a wild one. */
    private final int tameness;

    /** Whether the routine being made has no loop, input or output, so that it may turn out light. */
    private boolean isPlain;

    private int locals;
    private int arguments;

    private RandomListing(Random random) {
        this.random = random;
        dataStart = random.nextBoolean() ? 0 : 100;
        codeStart = random.nextBoolean() ? 0 : 50;
        tameness = 10 << random.nextInt(6);
    }

    static Image of(Random random) {
        return new RandomListing(random).program();
    }

    /** Replaces a few instructions, or their operands. */
    static Image damaged(Image image, Random random) {
        List<Instruction> code = new ArrayList<>(image.code());
        for (int i = 1 + random.nextInt(2); i > 0; i--) {
            int at = 1 + random.nextInt(code.size() - 1);
            Instruction old = code.get(at);
            boolean isNudged = old.operand() instanceof Operand.Whole && random.nextInt(3) > 0;
            code.set(
                    at,
                    isNudged
                            ? Instruction.of(
                                    old.opcode(), old.number() + (old.number() == 0 || random.nextBoolean() ? 1 : -1))
                            : anyInstruction(image, random));
        }
        return new Image(
                image.executable(),
                code,
                image.codeStart(),
                image.dataStart(),
                image.globals(),
                image.units(),
                image.bindingTable());
    }

    private static Instruction anyInstruction(Image image, Random random) {
        Opcode opcode = Opcode.values()[random.nextInt(Opcode.values().length)];
        return switch (opcode.operandKind()) {
            case NONE -> Instruction.of(opcode);
            case NUMBER ->
                Instruction.of(
                        opcode,
                        random.nextInt(4) == 0 ? NUMBERS[random.nextInt(NUMBERS.length)] : random.nextInt(-4, 5));
            case COUNT, OPTIONAL_COUNT -> Instruction.of(opcode, random.nextInt(4));
            case CODE_ADDRESS ->
                Instruction.of(
                        opcode, image.codeStart() + random.nextInt(image.code().size() + 1));
            case DATA_ADDRESS -> Instruction.of(opcode, image.dataStart() + random.nextInt(-1, 30));
            case REAL -> new Instruction(opcode, new Operand.Real(random.nextGaussian()));
            case RANGE -> new Instruction(opcode, new Operand.Range(random.nextInt(-9, 2), random.nextInt(99)));
            case TEXT -> new Instruction(opcode, new Operand.Text("x"));
        };
    }

    private Image program() {
        emit(Opcode.INT, GLOBALS);
        int toBody = emit(Opcode.BRN, 0);
        for (int i = random.nextInt(4); i > 0; i--) {
            routine();
        }
        locals = 0;
        arguments = 0;
        isPlain = false;
        landHere(toBody);
        int top = here();
        statements(3);
        emit(Opcode.BRN, top);
        Executable executable = new Executable(code, GLOBALS, List.of(), List.of());
        Image image = new Image(executable, code, codeStart, dataStart, GLOBALS, List.of(), List.of());
        return random.nextInt(3) == 0 ? damaged(image, random) : image;
    }

    private void routine() {
        int entry = here();
        isPlain = random.nextInt(4) > 0;
        boolean isSimple = random.nextInt(4) == 0;
        Routine routine = new Routine(entry, isSimple ? 0 : random.nextInt(3), !isSimple && random.nextBoolean());
        boolean isShort = random.nextInt(3) == 0;
        arguments = routine.arguments();
        locals = 0;
        if (random.nextInt(5) == 0) {
            routines.add(routine);
        }
        if (isSimple) {
            statements(2);
        } else {
            enter();
            statements(isShort ? 0 : 2);
            if (isShort && arguments > 0) {
                recurse(routine);
            }
            if (routine.hasResult()) {
                emit(Opcode.LDL, -2 - arguments);
                expression(1);
                emit(Opcode.STO);
            }
            emit(Opcode.LEV);
        }
        emit(Opcode.RET, arguments);
        routines.add(routine);
    }

    /** Calls the routine itself with half of its last argument, until that is 0. */
    private void recurse(Routine routine) {
        emit(Opcode.LDL, -2);
        emit(Opcode.LDV);
        int skip = emit(Opcode.BZE, 0);
        emit(Opcode.INT, routine.hasResult() ? 1 : 0);
        for (int i = 0; i < routine.arguments(); i++) {
            emit(Opcode.LDL, -2);
            emit(Opcode.LDV);
            emit(Opcode.LDI, 2);
            emit(Opcode.DIV);
        }
        emit(Opcode.CAL, routine.entry());
        emit(Opcode.INT, routine.hasResult() ? -1 : 0);
        landHere(skip);
    }

    private void enter() {
        locals = random.nextInt(8) == 0 ? 10 : 1 + random.nextInt(3);
        emit(Opcode.ENT, locals);
        for (int i = 1; i <= locals; i++) {
            if (!isWild()) {
                emit(Opcode.LDL, i);
                emit(Opcode.LDI, random.nextInt(9));
                emit(Opcode.STO);
            }
        }
    }

    private void statements(int depth) {
        for (int i = 1 + random.nextInt(4); i > 0; i--) {
            statement(depth);
        }
    }

    private void statement(int depth) {
        int choice = random.nextInt(depth == 0 ? 8 : 13);
        switch (isPlain && (choice == 0 || choice == 3 || choice == 10 || choice == 11) ? 1 : choice) {
            case 0 -> {
                expression(2);
                emit(Opcode.PRN);
            }
            case 1 -> call(false, 1);
            case 2 -> {
                int count = isWild() ? 3 : 1;
                address(1);
                address(1);
                if (random.nextBoolean()) {
                    emit(Opcode.CPY, count);
                } else {
                    emit(Opcode.LDB, count);
                    emit(Opcode.STB, count);
                }
            }
            case 3 -> {
                address(1);
                emit(random.nextInt(4) == 0 ? Opcode.RDC : Opcode.INN);
            }
            case 8, 9 -> {
                expression(2);
                int skip = emit(Opcode.BZE, 0);
                statements(depth - 1);
                landHere(skip);
            }
            case 10, 11 -> countDown(depth);
            case 12 -> subBlock(depth);
            default -> {
                address(2);
                expression(3);
                emit(Opcode.STO);
            }
        }
    }

    /** A loop whose counter stays on the stack. */
    private void countDown(int depth) {
        emit(Opcode.LDI, 1 + random.nextInt(9));
        int top = here();
        statements(depth - 1);
        emit(Opcode.LDI, 1);
        emit(Opcode.SUB);
        emit(Opcode.DUP, 0);
        emit(Opcode.LDI, 0);
        emit(Opcode.LEQ);
        emit(Opcode.BZR, top - here());
        emit(Opcode.INT, -1);
    }

    private void subBlock(int depth) {
        int outerLocals = locals;
        int outerArguments = arguments;
        arguments = 0;
        enter();
        statements(depth - 1);
        if (outerLocals > 0) {
            emit(Opcode.LDL, 0);
            emit(Opcode.LDV);
            emit(Opcode.FLD, 1);
            expression(1);
            emit(Opcode.STO);
        }
        emit(Opcode.LEV);
        locals = outerLocals;
        arguments = outerArguments;
    }

    private void call(boolean wantsResult, int depth) {
        List<Routine> fitting = routines.stream()
                .filter(routine -> routine.hasResult() == wantsResult)
                .toList();
        if (fitting.isEmpty()) {
            emit(wantsResult ? Opcode.LDI : Opcode.INT, 0);
            return;
        }
        Routine routine = fitting.get(random.nextInt(fitting.size()));
        emit(Opcode.INT, wantsResult ? 1 : 0);
        for (int i = 0; i < routine.arguments(); i++) {
            expression(depth);
        }
        emit(Opcode.CAL, routine.entry());
    }

    private void address(int depth) {
        int choice = random.nextInt(depth <= 0 ? 4 : 7);
        if (isWild()) {
            boolean isLocal = random.nextBoolean();
            emit(isLocal ? Opcode.LDL : Opcode.LDI, random.nextInt(-4, 8) + (isLocal ? 0 : dataStart + GLOBALS + 2));
        } else if (choice < 2 && locals > 0) {
            emit(
                    Opcode.LDL,
                    choice == 0 && arguments > 0 ? -2 - random.nextInt(arguments) : 1 + random.nextInt(locals));
        } else if (choice < 4) {
            emit(Opcode.LDA, dataStart + random.nextInt(GLOBALS));
        } else {
            element(choice == 4 && locals > 1 && !isPlain, choice == 5, depth);
        }
    }

    /** An element of an array that lies over other variables. */
    private void element(boolean isLocal, boolean isUnchecked, int depth) {
        int half = isLocal ? locals / 2 : isWild() ? GLOBALS : GLOBALS / 2;
        emit(isLocal ? Opcode.LDL : Opcode.LDA, isLocal ? 1 : dataStart);
        expression(depth - 1);
        emit(Opcode.LDI, half);
        emit(Opcode.MOD);
        if (isUnchecked) {
            emit(Opcode.FLD, half);
            emit(Opcode.ADD);
        } else {
            code.add(new Instruction(Opcode.CHK, new Operand.Range(1 - half, half - 1)));
            emit(Opcode.IDX, 1);
        }
    }

    private void expression(int depth) {
        switch (random.nextInt(depth <= 0 ? 3 : 12)) {
            case 0 -> emit(Opcode.LDI, isWild() ? NUMBERS[random.nextInt(NUMBERS.length)] : random.nextInt(-9, 30));
            case 1, 2, 3 -> {
                address(depth);
                emit(Opcode.LDV);
            }
            case 4 -> call(true, depth - 1);
            case 5 -> binary(depth, COMPARISONS.get(random.nextInt(COMPARISONS.size())));
            case 6 -> real(depth);
            case 7 -> throughTheHeap(depth);
            case 8 -> {
                // A store while an operand is waiting.
                expression(depth - 1);
                statement(0);
            }
            default -> {
                binary(depth, List.of(Opcode.ADD, Opcode.SUB, Opcode.MUL).get(random.nextInt(3)));
                emit(Opcode.LDI, isWild() ? random.nextInt(-1, 2) : 1009);
                emit(random.nextInt(4) == 0 ? Opcode.DIV : Opcode.MOD);
            }
        }
    }

    private void binary(int depth, Opcode opcode) {
        expression(depth - 1);
        expression(depth - 1);
        emit(opcode);
    }

    private void real(int depth) {
        expression(depth - 1);
        emit(isWild() ? Opcode.NEG : Opcode.FLT);
        code.add(new Instruction(Opcode.LDF, new Operand.Real(isWild() ? 1e308 : random.nextDouble(1, 3))));
        Opcode opcode = List.of(Opcode.FAD, Opcode.FSB, Opcode.FML, Opcode.FDV, Opcode.FCM)
                .get(random.nextInt(5));
        emit(opcode);
        if (opcode != Opcode.FCM) {
            emit(isWild() ? Opcode.FSQ : Opcode.FNG);
            emit(random.nextBoolean() ? Opcode.TRC : Opcode.RND);
        }
    }

    private void throughTheHeap(int depth) {
        int size = 1 + random.nextInt(3);
        emit(Opcode.NEW, size);
        emit(Opcode.DUP, 0);
        emit(Opcode.FLD, size - 1);
        expression(depth - 1);
        emit(Opcode.STO);
        if (random.nextBoolean()) {
            emit(Opcode.NEW, size);
            emit(isWild() ? Opcode.DUP : Opcode.INT, 0);
            emit(Opcode.DSP);
        }
        emit(Opcode.PTR);
        emit(Opcode.FLD, isWild() ? random.nextInt(-3, 4) : size - 1);
        emit(Opcode.LDV);
    }

    private boolean isWild() {
        return random.nextInt(tameness) == 0;
    }

    private int here() {
        return codeStart + code.size();
    }

    private void landHere(int jump) {
        code.set(jump, Instruction.of(code.get(jump).opcode(), here()));
    }

    private void emit(Opcode opcode) {
        code.add(Instruction.of(opcode));
    }

    private int emit(Opcode opcode, long operand) {
        code.add(Instruction.of(opcode, operand));
        return code.size() - 1;
    }
}
