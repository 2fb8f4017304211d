package pp10.pcode;

/** One P-Code instruction. */
public record Instruction(Opcode opcode, Operand operand) {
    private static final Operand NONE = new Operand.None();
    private static final Operand ZERO = new Operand.Whole(0);

    public static Instruction of(Opcode opcode) {
        return new Instruction(opcode, opcode.operandKind() == OperandKind.OPTIONAL_COUNT ? ZERO : NONE);
    }

    public static Instruction of(Opcode opcode, long operand) {
        return new Instruction(opcode, new Operand.Whole(operand));
    }

    /** The operand if it is a whole number, or else 0. */
    public long number() {
        return operand instanceof Operand.Whole whole ? whole.value() : 0;
    }

    public boolean isHole() {
        return operand instanceof Operand.Hole;
    }

    public boolean isRelativeJump() {
        return opcode == Opcode.BRR || opcode == Opcode.BZR;
    }

    /** The operand as a listing shows it, which is empty if there is none to show. */
    public String operandText() {
        return opcode.operandKind() == OperandKind.OPTIONAL_COUNT && number() == 0 ? "" : operand.toString();
    }

    @Override
    public String toString() {
        String text = operandText();
        return text.isEmpty() ? opcode.name() : opcode.name() + " " + text;
    }
}
