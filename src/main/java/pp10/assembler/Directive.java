package pp10.assembler;

import java.util.Locale;

/** The directives of the assembler. */
public enum Directive {
    PROGRAM,
    MODULE,
    EXTERN,
    GLOBL,
    TYPE,
    EQV,
    DATA,
    TEXT,
    WORD,
    SPACE;

    /** As it is written: {@code .word}. */
    @Override
    public String toString() {
        return "." + name().toLowerCase(Locale.ROOT);
    }
}
