package pp10.vm.jit;

/** What is known of a number before the program runs: it lies from {@code low} to {@code high} above an origin. */
record Extent(Origin origin, long low, long high) {
    /** What an extent counts from. */
    enum Origin {
        ZERO,
        /** The address of position 0 of the stack. */
        STACK,
        /** Only a hint: the number came from a pointer. */
        HEAP,
        UNKNOWN
    }

    static final Extent UNKNOWN = new Extent(Origin.UNKNOWN, 0, 0);
    static final Extent HEAP = new Extent(Origin.HEAP, 0, 0);

    /** Numbers beyond this are not followed, so that no sum or product of two overflows. */
    private static final long LARGE = 1 << 30;

    static Extent exactly(long number) {
        return new Extent(Origin.ZERO, number, number);
    }

    static Extent onStack(int position, int count) {
        return new Extent(Origin.STACK, position, position + count - 1L);
    }

    boolean isExact() {
        return isBounded() && low == high;
    }

    boolean isConstant() {
        return origin == Origin.ZERO && low == high;
    }

    Extent first() {
        return new Extent(origin, low, low);
    }

    Extent last() {
        return new Extent(origin, high, high);
    }

    /** This, moved on by {@code count} times {@code size}. */
    Extent plus(Extent count, long size) {
        if (origin == Origin.HEAP) {
            return this;
        }
        if (!isSmall() || count.origin != Origin.ZERO || !count.isSmall() || size < 0 || size > LARGE) {
            return UNKNOWN;
        }
        Extent sum = new Extent(origin, low + count.low * size, high + count.high * size);
        return sum.isSmall() ? sum : UNKNOWN;
    }

    /** Whether these addresses may include the one cell at {@code cell}. */
    boolean mayHold(Extent cell) {
        return origin == Origin.UNKNOWN || (origin == cell.origin && low <= cell.low && cell.low <= high);
    }

    boolean isBounded() {
        return origin == Origin.ZERO || origin == Origin.STACK;
    }

    private boolean isSmall() {
        return isBounded() && low >= -LARGE && high <= LARGE;
    }
}
