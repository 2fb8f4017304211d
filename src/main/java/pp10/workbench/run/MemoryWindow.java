package pp10.workbench.run;

import pp10.debugger.memory.Rows;
import pp10.workbench.ui.Look;

/**
 * Where the rows of memory lie in a view of some height, in pixels. Rows go up from {@code first}, at the bottom, with
 * a gap between two blocks. Only rows near those in sight are ever measured, so millions cost nothing.
 */
record MemoryWindow(Rows rows, int first, int height) {
    /** The window that has a row at its top, or that starts with the first row if there is room to spare. */
    static MemoryWindow endingAt(Rows rows, int row, int height) {
        int first = Math.max(0, row);
        while (first > 0 && new MemoryWindow(rows, first - 1, height).top(row) >= gap()) {
            first--;
        }
        return new MemoryWindow(rows, first, height);
    }

    int rowHeight() {
        return Look.scale(21);
    }

    int top(int row) {
        return height - gap() - (row - first + 1) * rowHeight() - (rows.blockOf(row) - rows.blockOf(first)) * gap();
    }

    int middle(int row) {
        return top(row) + rowHeight() / 2;
    }

    /** The highest row of which anything shows. */
    int last() {
        return highestBelow(-rowHeight());
    }

    int lastWhole() {
        return highestBelow(0);
    }

    boolean shows(int row) {
        return row >= first && row <= lastWhole();
    }

    /** The row at a height, or -1. */
    int rowAt(int y) {
        int row = highestBelow(y + 1) + 1;
        return row < rows.count() && y < top(row) + rowHeight() ? row : -1;
    }

    private int highestBelow(int y) {
        int row = first;
        while (row < rows.count() && top(row) >= y) {
            row++;
        }
        return row - 1;
    }

    private static int gap() {
        return Look.scale(5);
    }
}
