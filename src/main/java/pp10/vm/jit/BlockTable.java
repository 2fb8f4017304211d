package pp10.vm.jit;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** The blocks of a region, or of a routine that is written out in place of its call: one for each start. */
final class BlockTable {
    private final Map<Integer, Label> labels = new HashMap<>();
    private final Map<Integer, Shape> shapes = new HashMap<>();

    /** The blocks that have been reached but not gone through; null if the table takes no new ones. */
    private final @Nullable Queue<Integer> waiting;

    BlockTable(Queue<Integer> waiting) {
        this.waiting = waiting;
    }

    BlockTable(Map<Integer, Shape> found) {
        waiting = null;
        shapes.putAll(found);
    }

    /** Whether there is a block at an address for this shape of the stack. The first shape to come is the one kept. */
    boolean reach(int pc, Shape shape) {
        if (waiting != null && shapes.putIfAbsent(pc, shape) == null) {
            waiting.add(pc);
        }
        Shape expected = shapes.get(pc);
        return expected != null && expected.matches(shape);
    }

    boolean hasWaiting() {
        return waiting != null && !waiting.isEmpty();
    }

    int next() {
        return Objects.requireNonNull(waiting).remove();
    }

    Shape shapeAt(int pc) {
        return Objects.requireNonNull(shapes.get(pc));
    }

    Label labelAt(int pc) {
        return labels.computeIfAbsent(pc, unused -> new Label());
    }
}
