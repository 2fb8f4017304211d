package pp10.debugger;

/**
 * What time travel may cost.
 *
 * @param bytes the memory for checkpoints
 * @param maxGap the most steps between two checkpoints as they are taken; the clock usually asks for fewer
 */
public record HistoryLimits(long bytes, long maxGap) {
    /** Leaves room, within 256 MB, for the checkpoint that is being taken and for the state on the screen. */
    public static final HistoryLimits DEFAULT = new HistoryLimits(180L << 20, 1L << 32);
}
