package pp10.vm;

import java.util.Arrays;

/** For each size of heap block, the first free one. A program has few sizes, so they are kept in a sorted array. */
final class FreeBlocks {
    static final int NONE = -1;

    private int[] sizes = new int[0];
    private int[] firsts = new int[0];

    int first(int size) {
        int index = Arrays.binarySearch(sizes, size);
        return index < 0 ? NONE : firsts[index];
    }

    /** Returns the block that was first until now. */
    int setFirst(int size, int block) {
        int index = Arrays.binarySearch(sizes, size);
        if (index < 0) {
            index = -index - 1;
            sizes = inserted(sizes, index, size);
            firsts = inserted(firsts, index, NONE);
        }
        int previous = firsts[index];
        firsts[index] = block;
        return previous;
    }

    FreeBlocks copy() {
        FreeBlocks copy = new FreeBlocks();
        copy.sizes = sizes;
        copy.firsts = firsts.clone();
        return copy;
    }

    private static int[] inserted(int[] numbers, int index, int number) {
        int[] longer = Arrays.copyOf(numbers, numbers.length + 1);
        System.arraycopy(numbers, index, longer, index + 1, numbers.length - index);
        longer[index] = number;
        return longer;
    }
}
