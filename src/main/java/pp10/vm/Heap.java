package pp10.vm;

import java.util.Arrays;
import pp10.source.Code;
import pp10.source.Message;

/**
 * The cells that {@code NEW} hands out, in an address range of their own.
 *
 * <p>A block that is given back is used again for one of the same size. Each reuse has a new generation, which a pointer
 * carries in its upper 32 bits. So a disposed pointer is caught for ever, even when its cells have a new owner.
 */
public final class Heap {
    /** The address of the first heap cell. Globals and stack always end below it. */
    public static final int START = 1_000_000_000;

    private static final int MAX_EXTENT = Integer.MAX_VALUE - START;
    private static final byte UNDEFINED = CellKind.UNDEFINED.tag();

    /** A copy of the heap at some step. */
    record Saved(Cells.Saved cells, Pages generations, Pages sizes, FreeBlocks freeBlocks, int used) {
        static final Saved NONE = new Saved(Cells.Saved.NONE, Pages.NONE, Pages.NONE, new FreeBlocks(), 0);

        long bytesBeyond(Saved other) {
            return cells.bytesBeyond(other.cells)
                    + generations.bytesBeyond(other.generations)
                    + sizes.bytesBeyond(other.sizes);
        }
    }

    final Cells cells = new Cells();
    private final int limit;

    /** For each cell, the generation of its block; or the complement of that, once the block is given back. */
    private int[] generations = new int[0];

    /** For the first cell of each block, its size; 0 for the other cells. */
    private int[] sizes = new int[0];

    /** Each free block holds the index of the next of its size in its first cell. */
    private FreeBlocks freeBlocks = new FreeBlocks();

    private int extent;
    private int used;

    Heap(int limit) {
        this.limit = limit;
    }

    /** The address in a pointer, without its generation. This is the number to show. */
    public static long addressOf(long pointer) {
        return isHeap(pointer) ? (int) pointer : pointer;
    }

    public static boolean isHeap(long pointer) {
        return pointer > 0 && (int) pointer >= START;
    }

    long allocate(int size) {
        if (size > limit - used) {
            throw new Fault(Code.OUT_OF_MEMORY, Message.of("fault.heap-full", size, used, limit));
        }
        int index = freeBlocks.first(size);
        int generation = 0;
        if (index == FreeBlocks.NONE) {
            index = extend(size);
        } else {
            freeBlocks.setFirst(size, (int) cells.values[index]);
            generation = ~generations[index] + 1;
        }
        // Blocks are small, so one loop is quicker than three fills.
        for (int i = index; i < index + size; i++) {
            cells.set(i, 0, UNDEFINED);
            generations[i] = generation;
        }
        used += size;
        return (long) generation << 32 | (START + index);
    }

    void dispose(long pointer) {
        if (pointer == 0) {
            throw new Fault(Code.NIL_POINTER, Message.of("fault.dispose-nil"));
        }
        int index = indexOf(pointer, 1);
        int size = sizes[index];
        if (size == 0) {
            throw new Fault(Code.BAD_ADDRESS, Message.of("fault.not-a-block", addressOf(pointer)));
        }
        int generation = generations[index];
        Arrays.fill(generations, index, index + size, ~generation);
        used -= size;
        // A block that has run out of generations is never used again.
        if (generation < Integer.MAX_VALUE) {
            cells.values[index] = freeBlocks.first(size);
            freeBlocks.setFirst(size, index);
        }
    }

    /** Checks that {@code count} cells from a pointer are in use, and gives the index of the first. */
    int indexOf(long pointer, int count) {
        int found = find(pointer);
        return count == 1 && found >= 0 ? found : checkEach(pointer, count);
    }

    private int checkEach(long pointer, int count) {
        int index = (int) pointer - START;
        if (!isHeap(pointer) || count > extent - index) {
            throw new Fault(Code.BAD_ADDRESS, Message.of("fault.bad-address", addressOf(pointer)));
        }
        for (int i = index; i < index + count; i++) {
            if (generations[i] != (int) (pointer >> 32)) {
                throw new Fault(Code.DISPOSED_POINTER, Message.of("fault.disposed", addressOf(pointer)));
            }
        }
        return index;
    }

    boolean isLive(long pointer) {
        return find(pointer) >= 0;
    }

    /** The index of the cell that a pointer reaches, or -1 if that is not in use. */
    int find(long pointer) {
        int index = (int) pointer - START;
        return index >= 0 && index < extent && generations[index] == pointer >>> 32 ? index : -1;
    }

    /** How many cells have ever been handed out. */
    int extent() {
        return extent;
    }

    Saved save(Saved previous) {
        return new Saved(
                cells.save(extent, previous.cells()),
                previous.generations().updated(generations, extent),
                previous.sizes().updated(sizes, extent),
                freeBlocks.copy(),
                used);
    }

    void restore(Saved saved) {
        int savedExtent = saved.cells().length();
        // After an edit, other blocks may come to lie where the later ones did.
        Arrays.fill(sizes, Math.min(savedExtent, extent), extent, 0);
        cells.restore(saved.cells());
        saved.generations().copyInto(generations);
        saved.sizes().copyInto(sizes);
        freeBlocks = saved.freeBlocks().copy();
        extent = savedExtent;
        used = saved.used();
    }

    private int extend(int size) {
        if (size > MAX_EXTENT - extent) {
            throw new Fault(Code.OUT_OF_MEMORY, Message.of("fault.heap-full", size, used, limit));
        }
        int index = extent;
        cells.reserve(index + size, (int) Math.min(MAX_EXTENT, Math.max(index + size + 1024L, 2L * index)));
        if (sizes.length < cells.values.length) {
            try {
                generations = Arrays.copyOf(generations, cells.values.length);
                sizes = Arrays.copyOf(sizes, cells.values.length);
            } catch (OutOfMemoryError e) {
                throw new Fault(Code.OUT_OF_MEMORY, Message.of("fault.host-memory", index + size));
            }
        }
        sizes[index] = size;
        extent += size;
        return index;
    }
}
