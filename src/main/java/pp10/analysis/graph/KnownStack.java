package pp10.analysis.graph;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The machine's stack at one instruction, as far as it is known. Only the known cells are kept, in a list that copies
 * share, so neither a copy nor a large array on the stack costs anything.
 */
@SuppressWarnings("ReferenceEquality") // A shared list is the same list, and need not be walked.
final class KnownStack {
    static final int NO_FRAME = -1;

    private record Cell(
            long position, Known value, @Nullable Cell below) {}

    private record Frame(
            int address, long position, @Nullable Frame around) {}

    private long height;
    private @Nullable Cell top;
    private @Nullable Frame frame;

    KnownStack copy() {
        KnownStack copy = new KnownStack();
        copy.height = height;
        copy.top = top;
        copy.frame = frame;
        return copy;
    }

    void push(Known value) {
        if (!value.equals(Known.NOTHING)) {
            top = new Cell(height, value, top);
        }
        height++;
    }

    void pushUnknown(long cells) {
        height += cells;
    }

    Known pop() {
        Known value = peek(0);
        drop(1, dropped -> {});
        return value;
    }

    Known peek(long depth) {
        long position = height - 1 - depth;
        Cell cell = top;
        while (cell != null && cell.position() > position) {
            cell = cell.below();
        }
        return cell != null && cell.position() == position ? cell.value() : Known.NOTHING;
    }

    void drop(long cells, Consumer<Known> dropped) {
        height -= cells;
        while (top != null && top.position() >= height) {
            Cell cell = top;
            top = cell.below();
            dropped.accept(cell.value());
        }
    }

    /** The address of the {@code ENT} whose frame FP points at, or {@link #NO_FRAME}. */
    int frame() {
        return frame == null ? NO_FRAME : frame.address();
    }

    void enter(int address, long locals) {
        frame = new Frame(address, height, frame);
        height += 1 + locals;
    }

    void leave() {
        Frame left = frame;
        if (left != null) {
            drop(height - left.position(), dropped -> {});
            frame = left.around();
        }
    }

    /** Where two paths join: keeps only what both know, and tells whether this stack has forgotten anything. */
    boolean keepCommon(KnownStack other, Consumer<Known> forgotten) {
        Deque<Cell> kept = new ArrayDeque<>();
        boolean hasChanged = false;
        Cell mine = top;
        Cell theirs = other.top;
        while (mine != null && (mine != theirs || height != other.height)) {
            for (; theirs != null && theirs.position() > mine.position(); theirs = theirs.below()) {
                forgotten.accept(theirs.value());
            }
            if (theirs != null && height == other.height && isSame(mine, theirs)) {
                kept.push(mine);
                theirs = theirs.below();
            } else {
                forgotten.accept(mine.value());
                hasChanged = true;
            }
            mine = mine.below();
        }
        for (; mine == null && theirs != null; theirs = theirs.below()) {
            forgotten.accept(theirs.value());
        }
        if (hasChanged) {
            top = mine;
            kept.forEach(cell -> top = new Cell(cell.position(), cell.value(), top));
        }
        return hasChanged;
    }

    private static boolean isSame(Cell one, Cell other) {
        return one.position() == other.position() && one.value().equals(other.value());
    }
}
