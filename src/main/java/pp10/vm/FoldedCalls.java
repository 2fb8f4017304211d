package pp10.vm;

import java.util.ArrayList;
import java.util.List;

/**
 * The calls on a stack, short enough to read: repeats become one entry, and only the two ends are kept. A recursion
 * that never ends leaves millions, so each end is read only as far as it is shown.
 *
 * @param newest the most recent first, as are {@code oldest}
 * @param hidden how many calls lie between the two
 */
record FoldedCalls(List<Call> newest, int hidden, List<Call> oldest) {
    private static final int SHOWN = 10;

    /** A call, made {@code times} in a row from one instruction. */
    record Call(int address, int times) {}

    /** {@code returns} are the return addresses, the most recent first. */
    static FoldedCalls of(int[] returns) {
        boolean folds = returns.length > 2 * SHOWN;
        List<Call> newest = new ArrayList<>();
        int from = 0;
        while (from < returns.length && newest.size() < SHOWN) {
            int times = folds ? repeats(returns, from, 1) : 1;
            newest.add(new Call(returns[from] - 1, times));
            from += times;
        }
        List<Call> oldest = new ArrayList<>();
        int last = returns.length - 1;
        while (last >= from && oldest.size() < SHOWN) {
            int times = folds ? repeats(returns, last, -1) : 1;
            oldest.add(0, new Call(returns[last] - 1, times));
            last -= times;
        }
        return new FoldedCalls(newest, last + 1 - from, oldest);
    }

    private static int repeats(int[] returns, int from, int direction) {
        int at = from;
        while (at >= 0 && at < returns.length && returns[at] == returns[from]) {
            at += direction;
        }
        return Math.abs(at - from);
    }
}
