package pp10.debugger;

import java.util.ArrayList;
import java.util.List;
import pp10.vm.Snapshot;

/** Saved states of one run, within a budget. They are kept close together near the latest one, and sparse far from it. */
final class Checkpoints {
    /** The machine and the console at one step. */
    record Checkpoint(Snapshot machine, Terminal.Saved terminal) {
        long step() {
            return machine.steps();
        }
    }

    /** More would not make any step back quicker, only the thinning slower. */
    private static final int MAX_COUNT = 200;

    private final long budget;
    private final List<Checkpoint> kept = new ArrayList<>();

    /** For each one, the bytes that it does not share with the one before. Their sum is never less than the truth. */
    private final List<Long> costs = new ArrayList<>();

    Checkpoints(Checkpoint start, long budget) {
        this.budget = budget;
        kept.add(start);
        costs.add(costOf(0));
    }

    /** The last one at or before a step. The start is always kept. */
    Checkpoint floor(long step) {
        return kept.get(indexOf(step));
    }

    long bytes() {
        return costs.stream().mapToLong(Long::longValue).sum();
    }

    void add(Checkpoint checkpoint) {
        int index = indexOf(checkpoint.step()) + 1;
        kept.add(index, checkpoint);
        costs.add(index, costOf(index));
        reprice(index + 1);
        while (kept.size() > 1 && (kept.size() > MAX_COUNT || bytes() > budget)) {
            remove(leastMissed(checkpoint.step()));
        }
    }

    /** Drops those from a step on, because the run is about to take another course there. */
    void forgetFrom(long step) {
        while (kept.size() > 1 && kept.get(kept.size() - 1).step() >= step) {
            remove(kept.size() - 1);
        }
    }

    /** The one whose loss leaves the smallest hole, in proportion to its distance from where the user is. */
    private int leastMissed(long here) {
        int best = 1;
        double smallest = Double.MAX_VALUE;
        for (int i = 1; i < kept.size(); i++) {
            long hole = kept.get(Math.min(i + 1, kept.size() - 1)).step()
                    - kept.get(i - 1).step();
            double missed = hole / (Math.abs(kept.get(i).step() - here) + 0.5);
            if (missed < smallest) {
                smallest = missed;
                best = i;
            }
        }
        return best;
    }

    private void remove(int index) {
        kept.remove(index);
        costs.remove(index);
        reprice(index);
    }

    private void reprice(int index) {
        if (index < kept.size()) {
            costs.set(index, costOf(index));
        }
    }

    private long costOf(int index) {
        Checkpoint checkpoint = kept.get(index);
        long console = (long) Character.BYTES
                * checkpoint.terminal().transcript().text().length();
        return console
                + checkpoint
                        .machine()
                        .bytesBeyond(index == 0 ? null : kept.get(index - 1).machine());
    }

    private int indexOf(long step) {
        int index = kept.size() - 1;
        while (index > 0 && kept.get(index).step() > step) {
            index--;
        }
        return index;
    }
}
