package pp10.assembler;

import static pp10.pcode.Opcode.DUP;
import static pp10.pcode.Opcode.EQL;
import static pp10.pcode.Opcode.INN;
import static pp10.pcode.Opcode.INT;
import static pp10.pcode.Opcode.LDI;
import static pp10.pcode.Opcode.LDV;
import static pp10.pcode.Opcode.STO;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pp10.pcode.Instruction;

/** Names that stand for several instructions. One that takes an operand starts with {@code LDA} of that operand. */
public enum Pseudo {
    LOAD(true),
    STORE(true),
    READ(true),
    NOT(false);

    private final boolean takesOperand;

    Pseudo(boolean takesOperand) {
        this.takesOperand = takesOperand;
    }

    public static Optional<Pseudo> named(String name) {
        return Stream.of(values())
                .filter(pseudo -> pseudo.name().equalsIgnoreCase(name))
                .findFirst();
    }

    boolean takesOperand() {
        return takesOperand;
    }

    /** The instructions after the {@code LDA}, if there is one. */
    List<Instruction> rest() {
        return switch (this) {
            case LOAD -> List.of(Instruction.of(LDV));
            case STORE -> List.of(Instruction.of(DUP, 1), Instruction.of(STO), Instruction.of(INT, -1));
            case READ -> List.of(Instruction.of(INN));
            case NOT -> List.of(Instruction.of(LDI, 0), Instruction.of(EQL));
        };
    }
}
