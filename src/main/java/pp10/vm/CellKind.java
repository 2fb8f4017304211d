package pp10.vm;

import java.util.List;

/** What was last put in a cell. Only {@link #UNDEFINED} changes what a program does; the rest is for showing it. */
public enum CellKind {
    UNDEFINED,
    INTEGER,
    REAL,
    ADDRESS,
    RETURN_ADDRESS,
    SAVED_FP;

    private static final List<CellKind> BY_TAG = List.of(values());

    /** Memory keeps a kind in one byte, in which a fresh array is all undefined. */
    byte tag() {
        return (byte) ordinal();
    }

    static CellKind of(byte tag) {
        return BY_TAG.get(tag);
    }
}
