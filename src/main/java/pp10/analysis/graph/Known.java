package pp10.analysis.graph;

/** What is known, before the program runs, of a cell on the stack. */
sealed interface Known {
    Known NOTHING = new Nothing();

    record Nothing() implements Known {}

    /** An integer, which may yet be used as an address. */
    record Constant(long value) implements Known {}

    /** The address of a cell in a variable, {@code offset} cells from its start. */
    record Address(Variable variable, long offset) implements Known {
        /** The offset of an element that an index picks. */
        static final long COMPUTED = Integer.MAX_VALUE;

        Address plus(long cells) {
            return new Address(variable, cells < 0 ? COMPUTED : Math.min(COMPUTED, offset + Math.min(cells, COMPUTED)));
        }
    }

    /** The value of FP in a frame. */
    record FramePointer(int frame) implements Known {}

    /** The address of a cell that itself holds an address: a static link, or a {@code var} parameter. */
    record Holder(Known content) implements Known {}
}
