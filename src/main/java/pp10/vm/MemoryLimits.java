package pp10.vm;

/** How many cells the stack, above the globals, and the heap may hold. */
public record MemoryLimits(int stack, int heap) {
    /** Room for 100,000 calls with frames of 160 cells. Memory is taken only as it is used. */
    public static final int DEFAULT_CELLS = 1 << 24;

    public static final int MAX_CELLS = 1 << 28;

    public static final MemoryLimits DEFAULT = new MemoryLimits(DEFAULT_CELLS, DEFAULT_CELLS);
}
