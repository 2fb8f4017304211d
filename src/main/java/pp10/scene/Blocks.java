package pp10.scene;

import java.util.function.IntPredicate;

/** The sizes of the blocks in one column. Each has rows, under a header that stays when the block is closed. */
public final class Blocks {
    public static final double ROW = 20;
    public static final double HEADER = 22;
    public static final double GAP = 5;

    /** From one closed block to the next. */
    public static final double PITCH = HEADER + GAP;

    private static final int MOST_OPEN_ROWS = 150;

    private final int[] rows;
    private final IntPredicate hasHeader;
    private final double[] openTops;
    private final double[] closedTops;

    /** A block with no header never closes. */
    public Blocks(int[] rows, IntPredicate hasHeader) {
        this.rows = rows.clone();
        this.hasHeader = hasHeader;
        openTops = new double[rows.length + 1];
        closedTops = new double[rows.length + 1];
        for (int block = 0; block < rows.length; block++) {
            openTops[block + 1] = openTops[block] + header(block) + rows[block] * ROW + GAP;
            closedTops[block + 1] = closedTops[block] + (hasHeader.test(block) ? HEADER : rows[block] * ROW) + GAP;
        }
    }

    public int count() {
        return rows.length;
    }

    public int rows(int block) {
        return rows[block];
    }

    public double header(int block) {
        return hasHeader.test(block) ? HEADER : 0;
    }

    /** Whether there is too much to show every block open. */
    public boolean isCrowded() {
        return count() > 3 && openTops[count()] > MOST_OPEN_ROWS * ROW;
    }

    /** Where a block starts when all are open, or all closed. One past the last block gives the whole height. */
    public double top(int block, boolean closed) {
        return closed ? closedTops[block] : openTops[block];
    }
}
