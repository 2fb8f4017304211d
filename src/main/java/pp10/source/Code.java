package pp10.source;

import java.util.Locale;

/** The stable name of each kind of error, warning, fault and limit. Scripts and the manual rely on these. */
public enum Code {
    // Compiling
    SYNTAX,
    UNCLOSED_COMMENT,
    UNCLOSED_STRING,
    BAD_CHARACTER,
    BAD_ENCODING,
    NUMBER_TOO_LARGE,
    DIVISION_BY_ZERO,
    UNDECLARED_NAME,
    DUPLICATE_NAME,
    NOT_ASSIGNABLE,
    TYPE_MISMATCH,
    WRONG_ARGUMENTS,
    INTEGER_DIVISION,
    NO_RESULT,
    BAD_EXPORT,
    IMPORT_CONFLICT,
    UNSUPPORTED,
    TOO_LARGE,
    UNUSED_IMPORT,
    UNUSED_VARIABLE,
    EMPTY_BODY,

    // Reading files
    UNREADABLE_FILE,
    BAD_OBJECT,
    BAD_PROJECT,
    SHORT_INT,
    WRONG_RETURN,

    // Linking
    MISSING_MODULE,
    MISSING_SYMBOL,
    NOT_EXPORTED,
    KIND_MISMATCH,
    DUPLICATE_MODULE,
    NO_PROGRAM,
    SEVERAL_PROGRAMS,
    HIDDEN_MODULE,
    ABSOLUTE_ADDRESS,

    // Running
    OVERFLOW,
    BAD_ARGUMENT,
    INDEX_OUT_OF_RANGE,
    UNDEFINED_VALUE,
    NIL_POINTER,
    DISPOSED_POINTER,
    STACK_OVERFLOW,
    STACK_UNDERFLOW,
    OUT_OF_MEMORY,
    BAD_ADDRESS,
    BAD_JUMP,
    END_OF_INPUT,
    BAD_INPUT,
    UNRESOLVED_OPERAND,

    // Limits
    STEP_LIMIT,
    TIME_LIMIT,
    OUTPUT_LIMIT;

    public boolean isWarning() {
        return switch (this) {
            case UNUSED_IMPORT, UNUSED_VARIABLE, EMPTY_BODY, HIDDEN_MODULE, SHORT_INT, WRONG_RETURN, ABSOLUTE_ADDRESS ->
                true;
            default -> false;
        };
    }

    public boolean isLimit() {
        return this == STEP_LIMIT || this == TIME_LIMIT || this == OUTPUT_LIMIT;
    }

    /** As users see it: {@code missing-symbol}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
