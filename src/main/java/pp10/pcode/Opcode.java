package pp10.pcode;

import static pp10.pcode.OperandKind.CODE_ADDRESS;
import static pp10.pcode.OperandKind.COUNT;
import static pp10.pcode.OperandKind.DATA_ADDRESS;
import static pp10.pcode.OperandKind.NONE;
import static pp10.pcode.OperandKind.NUMBER;
import static pp10.pcode.OperandKind.OPTIONAL_COUNT;
import static pp10.pcode.OperandKind.RANGE;
import static pp10.pcode.OperandKind.REAL;
import static pp10.pcode.OperandKind.TEXT;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pp10.source.Message;

/**
 * The instruction set: each instruction's operand, and the top of the stack before and after it (topmost last). Its
 * help text is in the {@code opcode} bundle under its name.
 */
public enum Opcode {
    // The course's instructions
    ADD(NONE, "a b", "a+b"),
    SUB(NONE, "a b", "a-b"),
    MUL(NONE, "a b", "a*b"),
    DIV(NONE, "a b", "a/b"),
    EQL(NONE, "a b", "a=b"),
    NEQ(NONE, "a b", "a<>b"),
    GTR(NONE, "a b", "a>b"),
    LSS(NONE, "a b", "a<b"),
    GEQ(NONE, "a b", "a>=b"),
    LEQ(NONE, "a b", "a<=b"),
    PRN(NONE, "v", ""),
    INN(NONE, "@", ""),
    INT(NUMBER, "", "…"),
    LDI(NUMBER, "", "n"),
    LDA(DATA_ADDRESS, "", "@"),
    LDV(NONE, "@", "v"),
    STO(NONE, "@ v", ""),
    BRN(CODE_ADDRESS, "", ""),
    BZE(CODE_ADDRESS, "v", ""),
    CAL(CODE_ADDRESS, "", "PC"),
    RET(OPTIONAL_COUNT, "… PC", ""),
    HLT(NONE, "", ""),

    // More on integers
    MOD(NONE, "a b", "v"),
    NEG(NONE, "a", "-a"),
    CHR(NONE, "a", "a"),
    DUP(OPTIONAL_COUNT, "v …", "v … v"),

    // Jumps that need no relocation, and the stub of a routine in a shared library
    BRR(NUMBER, "", ""),
    BZR(NUMBER, "v", ""),
    BND(DATA_ADDRESS, "", ""),

    // Frames
    ENT(COUNT, "", "FP …"),
    LEV(NONE, "FP …", ""),
    LDL(NUMBER, "", "@"),

    // Arrays and records
    CHK(RANGE, "i", "k"),
    IDX(COUNT, "@ k", "@"),
    FLD(NUMBER, "@", "@"),
    CPY(COUNT, "@ @", ""),
    LDB(COUNT, "@", "…"),
    STB(COUNT, "@ …", ""),

    // The heap
    NEW(COUNT, "", "@"),
    PTR(NONE, "@", "@"),
    DSP(NONE, "@", ""),

    // Reals
    LDF(REAL, "", "x"),
    FAD(NONE, "x y", "x+y"),
    FSB(NONE, "x y", "x-y"),
    FML(NONE, "x y", "x*y"),
    FDV(NONE, "x y", "x/y"),
    FNG(NONE, "x", "-x"),
    FCM(NONE, "x y", "v"),
    FSQ(NONE, "x", "√x"),
    FLT(NONE, "a", "x"),
    TRC(NONE, "x", "a"),
    RND(NONE, "x", "a"),

    // Formatted output, and more input
    WRI(NONE, "v w", ""),
    WRF(NONE, "x w d", ""),
    WRB(NONE, "v w", ""),
    WRC(NONE, "v w", ""),
    WRS(TEXT, "w", ""),
    WLN(NONE, "", ""),
    RDF(NONE, "@", ""),
    RDC(NONE, "@", ""),
    RLN(NONE, "", "");

    private static final Map<String, Opcode> BY_NAME =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(Opcode::name, opcode -> opcode));

    private final OperandKind operandKind;
    private final String before;
    private final String after;

    Opcode(OperandKind operandKind, String before, String after) {
        this.operandKind = operandKind;
        this.before = before;
        this.after = after;
    }

    /** Finds an instruction by its name, in any letter case. */
    public static Optional<Opcode> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name.toUpperCase(Locale.ROOT)));
    }

    public OperandKind operandKind() {
        return operandKind;
    }

    /** The name, and what stands for its operand in its help: {@code CHK low high}. */
    public String syntax() {
        return name()
                + switch (operandKind) {
                    case NONE -> "";
                    case NUMBER, COUNT -> " n";
                    case OPTIONAL_COUNT -> " [n]";
                    case CODE_ADDRESS -> " i";
                    case DATA_ADDRESS -> " a";
                    case REAL -> " x";
                    case RANGE -> " low high";
                    case TEXT -> " 'text'";
                };
    }

    /** For example {@code a b → a+b}. An {@code @} is a data address, and {@code …} is several cells. */
    public String stackEffect() {
        return (before + " → " + after).strip();
    }

    /** The cells that it takes off the stack, for an instruction whose stack effect has no {@code …}. */
    public int pops() {
        return cellsIn(before);
    }

    /** The cells that it leaves in their place. */
    public int pushes() {
        return cellsIn(after);
    }

    public Message help() {
        return Message.of("opcode." + name());
    }

    private static int cellsIn(String effect) {
        return effect.isEmpty() ? 0 : effect.split(" ", -1).length;
    }
}
