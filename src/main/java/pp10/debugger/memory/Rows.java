package pp10.debugger.memory;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import pp10.object.type.Type;
import pp10.vm.Heap;

/** The rows of a memory map, counted from the lowest address. A row is made only when it is asked for. */
public final class Rows {
    private final MemoryMap memory;
    private final Folding folding;

    /** For each block, the index of its first row; then the number of rows. */
    private final int[] starts;

    /** The folding must not change while these rows are in use. */
    public Rows(MemoryMap memory, Folding folding) {
        this.memory = memory;
        this.folding = folding;
        starts = new int[memory.blocks().size() + 1];
        for (int i = 0; i < memory.blocks().size(); i++) {
            Block block = memory.blocks().get(i);
            starts[i + 1] = starts[i] + rowIn(block, block.end());
        }
    }

    public MemoryMap memory() {
        return memory;
    }

    public int count() {
        return starts[starts.length - 1];
    }

    /** The index, among the map's blocks, of the one that holds a row. */
    public int blockOf(int row) {
        int found = Arrays.binarySearch(starts, row);
        return found >= 0 ? found : -found - 2;
    }

    /** The first row of a block. One more than the last block's index gives the number of rows. */
    public int startOf(int block) {
        return starts[block];
    }

    public Row get(int index) {
        int blockIndex = blockOf(index);
        Block block = memory.blocks().get(blockIndex);
        int row = index - starts[blockIndex];
        int address = block.first();
        for (Part part : block.parts()) {
            int gap = block.base() + part.offset() - address;
            if (gap > row) {
                break;
            }
            if (gap >= 0 && block.holds(part)) {
                row -= gap;
                int rows = rowsOf(block, part);
                if (row < rows) {
                    Folding.Found found = folding.at(block.node(part), 0, row);
                    return new Row(
                            block, part, found.node(), found.depth(), folding.isOpen(found.node(), found.depth()));
                }
                row -= rows;
                address = block.base() + part.end();
            }
        }
        return new Row(block, null, new Node("", Type.Basic.UNKNOWN, address + row), 0, false);
    }

    /** The row that shows a cell, or -1 if the cell is not in use. */
    public int indexOf(long pointer) {
        if (memory.state().peek(pointer).isEmpty()) {
            return -1;
        }
        int address = (int) Heap.addressOf(pointer);
        List<Block> blocks = memory.blocks();
        int found = Collections.binarySearch(
                blocks, Block.unnamed(Block.Kind.HEAP, address, address, null), Comparator.comparingInt(Block::first));
        int index = found >= 0 ? found : -found - 2;
        return starts[index] + rowIn(blocks.get(index), address);
    }

    /** How many of a block's rows lie below the one that shows a cell. */
    private int rowIn(Block block, int cell) {
        int row = 0;
        int address = block.first();
        for (Part part : block.parts()) {
            int start = block.base() + part.offset();
            if (start >= address && start <= cell && block.holds(part)) {
                row += start - address;
                if (cell < block.base() + part.end()) {
                    return row + folding.rowOf(block.node(part), 0, cell);
                }
                row += rowsOf(block, part);
                address = block.base() + part.end();
            }
        }
        return row + cell - address;
    }

    private int rowsOf(Block block, Part part) {
        return part.type().isScalar() ? 1 : folding.rows(block.node(part), 0);
    }
}
