package pp10.compiler.syntax;

/** The kinds of token. Words such as {@code import} are keywords only in some places, so they are names here. */
public enum TokenKind {
    NAME(""),
    INTEGER(""),
    REAL(""),
    STRING(""),
    COMMENT(""),
    /** A character with no meaning. */
    INVALID(""),
    END_OF_TEXT(""),

    PLUS("+"),
    MINUS("-"),
    STAR("*"),
    SLASH("/"),
    EQUAL("="),
    NOT_EQUAL("<>"),
    LESS("<"),
    LESS_EQUAL("<="),
    GREATER(">"),
    GREATER_EQUAL(">="),
    ASSIGN(":="),
    COLON(":"),
    SEMICOLON(";"),
    COMMA(","),
    DOT("."),
    DOT_DOT(".."),
    CARET("^"),
    LEFT_PAREN("("),
    RIGHT_PAREN(")"),
    LEFT_BRACKET("["),
    RIGHT_BRACKET("]"),

    AND("and"),
    ARRAY("array"),
    BEGIN("begin"),
    CASE("case"),
    CONST("const"),
    DIV("div"),
    DO("do"),
    DOWNTO("downto"),
    ELSE("else"),
    END("end"),
    FOR("for"),
    FUNCTION("function"),
    IF("if"),
    MOD("mod"),
    NOT("not"),
    OF("of"),
    OR("or"),
    PROCEDURE("procedure"),
    PROGRAM("program"),
    RECORD("record"),
    REPEAT("repeat"),
    THEN("then"),
    TO("to"),
    TYPE("type"),
    UNTIL("until"),
    VAR("var"),
    WHILE("while");

    private final String spelling;

    TokenKind(String spelling) {
        this.spelling = spelling;
    }

    /** How every token of this kind is written, or empty if they differ. */
    public String spelling() {
        return spelling;
    }

    public boolean isKeyword() {
        return !spelling.isEmpty() && Character.isLetter(spelling.charAt(0));
    }

    /** Whether this comparison is true of two operands, given their order as {@link Long#compare} gives it. */
    public boolean holdsFor(long order) {
        return switch (this) {
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case LESS -> order < 0;
            case LESS_EQUAL -> order <= 0;
            case GREATER -> order > 0;
            case GREATER_EQUAL -> order >= 0;
            default -> throw new IllegalStateException(name());
        };
    }

    public boolean isComparison() {
        return switch (this) {
            case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> true;
            default -> false;
        };
    }

    /** Whether it ends a phrase: a simple statement, a condition or a declaration. A mistake spoils only its phrase. */
    public boolean isBoundary() {
        return switch (this) {
            case SEMICOLON, BEGIN, END, THEN, ELSE, DO, REPEAT, UNTIL, END_OF_TEXT -> true;
            default -> false;
        };
    }

    boolean opensStatement() {
        return switch (this) {
            case BEGIN, IF, WHILE, REPEAT, FOR, CASE -> true;
            default -> false;
        };
    }

    boolean opensDeclaration() {
        return switch (this) {
            case CONST, TYPE, VAR, PROCEDURE, FUNCTION -> true;
            default -> false;
        };
    }
}
