package pp10.compiler.check;

import java.util.Locale;

/** The predeclared routines. */
public enum Builtin {
    ABS,
    SQR,
    SQRT,
    ODD,
    ORD,
    CHR,
    TRUNC,
    ROUND,
    READ,
    READLN,
    WRITE,
    WRITELN,
    NEW,
    DISPOSE;

    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isFunction() {
        return compareTo(READ) < 0;
    }
}
