package pp10.pcode;

/** One P-Code instruction. */
public record Instruction(Opcode opcode, Operand operand) {
    private static final Operand NONE = new Operand.None();

    /** Most instructions have a small operand or none. Sharing those keeps a large program small. */
    private static final int LOWEST_SHARED = -8;

    private static final int SHARED_PER_OPCODE = 32;
    private static final Instruction[][] SHARED = shared();

    public static Instruction of(Opcode opcode) {
        return switch (opcode.operandKind()) {
            case NONE -> SHARED[opcode.ordinal()][0];
            case OPTIONAL_COUNT -> of(opcode, 0);
            default -> new Instruction(opcode, NONE);
        };
    }

    public static Instruction of(Opcode opcode, long operand) {
        boolean isSmall = operand >= LOWEST_SHARED && operand < LOWEST_SHARED + SHARED_PER_OPCODE;
        return isSmall && opcode.operandKind() != OperandKind.NONE
                ? SHARED[opcode.ordinal()][(int) operand - LOWEST_SHARED]
                : new Instruction(opcode, new Operand.Whole(operand));
    }

    private static Instruction[][] shared() {
        Instruction[][] shared = new Instruction[Opcode.values().length][];
        for (Opcode opcode : Opcode.values()) {
            boolean hasOperand = opcode.operandKind() != OperandKind.NONE;
            Instruction[] row = new Instruction[hasOperand ? SHARED_PER_OPCODE : 1];
            for (int i = 0; i < row.length; i++) {
                row[i] = new Instruction(opcode, hasOperand ? new Operand.Whole(LOWEST_SHARED + (long) i) : NONE);
            }
            shared[opcode.ordinal()] = row;
        }
        return shared;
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
        return appendTo(new StringBuilder()).toString();
    }

    /** Adds its text to a listing. A whole number makes no string on the way, since a file may hold millions. */
    public StringBuilder appendTo(StringBuilder listing) {
        listing.append(opcode.name());
        if (operand instanceof Operand.Whole whole && whole.value() != 0) {
            return listing.append(' ').append(whole.value());
        }
        String text = operandText();
        return text.isEmpty() ? listing : listing.append(' ').append(text);
    }
}
