package pp10.debugger.memory;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeMap;
import pp10.object.type.Type;

/**
 * Which arrays and records are unfolded, and so how many rows each takes. A folded one takes one row; an unfolded one
 * takes that, and then the rows of its children. Nothing here visits every child, so size costs nothing.
 */
public final class Folding {
    /** A variable of at most this many cells starts unfolded. */
    private static final int SMALL = 10;

    /** A node, and how deep it lies in its variable. */
    record Found(Node node, int depth) {}

    /** For an address, the types of the nodes there that are not as they started. */
    private final TreeMap<Integer, Set<Type>> toggled = new TreeMap<>();

    public void toggle(Node node) {
        Set<Type> types = toggled.computeIfAbsent(node.address(), unused -> new HashSet<>());
        if (!types.remove(node.type())) {
            types.add(node.type());
        }
    }

    public boolean isOpen(Node node, int depth) {
        boolean startsOpen = depth == 0 && node.type().size() <= SMALL;
        boolean isToggled = toggled.getOrDefault(node.address(), Set.of()).contains(node.type());
        return node.childCount() > 0 && startsOpen != isToggled;
    }

    int rows(Node node, int depth) {
        if (!isOpen(node, depth)) {
            return 1;
        }
        int rows = 1 + node.childCount();
        for (int child : touchedChildren(node)) {
            rows += rows(node.child(child), depth + 1) - 1;
        }
        return rows;
    }

    /** What stands in one of a node's rows. Row 0 is the node itself. */
    Found at(Node node, int depth, int row) {
        if (row == 0) {
            return new Found(node, depth);
        }
        int index = row - 1;
        for (int child : touchedChildren(node)) {
            int rows = rows(node.child(child), depth + 1);
            if (index >= child && index < child + rows) {
                return at(node.child(child), depth + 1, index - child);
            }
            index -= index > child ? rows - 1 : 0;
        }
        return new Found(node.child(index), depth + 1);
    }

    /** The row, among a node's own, that shows a cell. */
    int rowOf(Node node, int depth, int cell) {
        if (!isOpen(node, depth)) {
            return 0;
        }
        int holder = node.childAt(cell);
        int row = 1 + holder + rowOf(node.child(holder), depth + 1, cell);
        for (int child : touchedChildren(node)) {
            row += child < holder ? rows(node.child(child), depth + 1) - 1 : 0;
        }
        return row;
    }

    /** The only children that can take more than one row, in order. */
    private int[] touchedChildren(Node node) {
        return toggled.subMap(node.address(), node.address() + node.type().size()).keySet().stream()
                .mapToInt(node::childAt)
                .distinct()
                .toArray();
    }
}
