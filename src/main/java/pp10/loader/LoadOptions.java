package pp10.loader;

import pp10.object.Segment;

/** Where to put a program, and how to make it work there. */
public record LoadOptions(int codeBase, int dataBase, Relocate relocate) {
    public static final LoadOptions DEFAULT = new LoadOptions(0, 0, Relocate.PATCH);

    /** Above the highest base there is still room for the largest globals and stack, below the heap. */
    public static final int MAX_BASE = 500_000_000;

    /** The two ways to run a program away from the addresses that it was linked for. */
    public enum Relocate {
        /** Every address in the code is rewritten, once. */
        PATCH,
        /** The code stays as it is, and sees memory through a base and a limit register. */
        REGISTERS
    }

    public int base(Segment segment) {
        return segment == Segment.CODE ? codeBase : dataBase;
    }

    /** What loading adds to each address that the program itself sees. */
    public int shift(Segment segment) {
        return relocate == Relocate.PATCH ? base(segment) : 0;
    }
}
