package pp10.vm;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** For each size of heap block, the first free one. */
final class FreeBlocks {
    static final int NONE = -1;

    /** Nearly all blocks are smaller than this, and are found with no search. */
    private static final int SMALL = 64;

    private final int[] small = new int[SMALL];
    private final Map<Integer, Integer> large = new HashMap<>();

    FreeBlocks() {
        Arrays.fill(small, NONE);
    }

    int first(int size) {
        return size < SMALL ? small[size] : large.getOrDefault(size, NONE);
    }

    void setFirst(int size, int block) {
        if (size < SMALL) {
            small[size] = block;
        } else {
            large.put(size, block);
        }
    }

    FreeBlocks copy() {
        FreeBlocks copy = new FreeBlocks();
        System.arraycopy(small, 0, copy.small, 0, SMALL);
        copy.large.putAll(large);
        return copy;
    }
}
