package pp10.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pp10.debugger.Checkpoints.Checkpoint;
import pp10.loader.Image;
import pp10.vm.Cell;
import pp10.vm.Machine;
import pp10.vm.MemoryLimits;
import pp10.vm.Snapshot;
import pp10.vm.Stop;

/**
 * A machine that can be put at any step of its run. Going back restores a checkpoint and runs forward again, which is
 * exact because the machine is deterministic, and because input and edits are recorded.
 */
final class Timeline {
    /** The running time between two checkpoints, and so about the longest replay that a step back needs. */
    private static final long INTERVAL_NANOS = 8_000_000;

    private static final long FIRST_GAP = 10_000;

    private record Edit(long address, Cell cell) {}

    private final Machine machine;
    private final Terminal terminal;
    private final HistoryLimits limits;
    private final Checkpoints checkpoints;
    private final TreeMap<Long, List<Edit>> edits = new TreeMap<>();

    /** The furthest step that the run has reached. */
    private long end;

    /** The next step at which there is a checkpoint to take or an edit to make again. */
    private long due;

    private @Nullable Snapshot latest;
    private long gap;
    private long interval = INTERVAL_NANOS;
    private long lapStartNanos;
    private long lapStartStep;

    Timeline(Image image, MemoryLimits memory, HistoryLimits limits, Keyboard keyboard) {
        this.limits = limits;
        terminal = new Terminal(keyboard);
        machine = new Machine(image, memory, terminal, terminal);
        checkpoints = new Checkpoints(new Checkpoint(machine.snapshot(null), terminal.save()), limits.bytes());
        gap = Math.min(FIRST_GAP, limits.maxGap());
        startLap();
    }

    /** To look at, and to give stop addresses to. Only the timeline runs it. */
    Machine machine() {
        return machine;
    }

    long end() {
        return end;
    }

    long historyBytes() {
        return checkpoints.bytes();
    }

    /** The state here. It shares what it can with the checkpoint before it, or with the last state saved if that is nearer. */
    Checkpoint save() {
        Snapshot before = checkpoints.floor(machine.steps()).machine();
        boolean isNearer =
                latest != null && Math.abs(latest.steps() - machine.steps()) < machine.steps() - before.steps();
        latest = machine.snapshot(isNearer ? latest : before);
        return new Checkpoint(latest, terminal.save());
    }

    /** Takes a checkpoint here, whatever the gap, if the memory in use is not too large for one. */
    boolean mark() {
        boolean fits = machine.memory().bytesInUse() <= limits.bytes();
        if (fits) {
            checkpoints.add(save());
        }
        return fits;
    }

    long consoleLength() {
        return terminal.length();
    }

    Terminal.Saved console() {
        return terminal.save();
    }

    /** The step of the last checkpoint at or before a step. */
    long checkpointBefore(long step) {
        return checkpoints.floor(step).step();
    }

    /** Whether going back to a step takes no more than the usual replay. */
    boolean isNear(long step) {
        return step - checkpointBefore(step) <= 4 * gap;
    }

    /** Puts the machine at a step or before it, as close as it can without running. */
    void approach(long step) {
        Checkpoint checkpoint = checkpoints.floor(step);
        if (machine.steps() > step || machine.steps() < checkpoint.step()) {
            machine.restore(checkpoint.machine());
            terminal.restore(checkpoint.terminal());
            applyEdits();
        }
        startLap();
    }

    /** Runs toward a later step. It may pause sooner: at a stop address, when interrupted, or for a checkpoint. */
    Stop advance(long limit) {
        Stop stop = machine.run(Math.min(limit, due) - machine.steps());
        end = Math.max(end, machine.steps());
        if (machine.steps() == due) {
            applyEdits();
            if (machine.steps() - checkpointBefore(due) >= gap) {
                takeCheckpoint();
            }
            startLap();
        }
        return stop;
    }

    /** Takes a checkpoint now if the program has become much slower than the gap was chosen for. */
    void keepPace() {
        if (System.nanoTime() - lapStartNanos > 3 * interval && machine.steps() > checkpointBefore(machine.steps())) {
            takeCheckpoint();
            startLap();
        }
    }

    /** Changes a cell at this step. What the run did after it is forgotten. */
    void edit(long address, Cell cell) {
        long step = machine.steps();
        edits.tailMap(step, false).clear();
        edits.computeIfAbsent(step, unused -> new ArrayList<>()).add(new Edit(address, cell));
        checkpoints.forgetFrom(step);
        end = step;
        applyEdits();
        startLap();
    }

    private void applyEdits() {
        for (Edit edit : edits.getOrDefault(machine.steps(), List.of())) {
            machine.memory().poke(edit.address(), edit.cell());
        }
    }

    /** Sets the next gap from the speed of the last lap. A large memory is slow to compare, so it waits longer. */
    private void takeCheckpoint() {
        long start = System.nanoTime();
        if (mark()) {
            interval = Math.max(INTERVAL_NANOS, (3 * interval + 3 * (System.nanoTime() - start) / 2) / 4);
            double stepsPerNano = (machine.steps() - lapStartStep) / (start - lapStartNanos + 1.0);
            gap = (long) Math.max(1, Math.min(stepsPerNano * interval, (double) Math.min(2 * gap, limits.maxGap())));
        }
    }

    private void startLap() {
        lapStartNanos = System.nanoTime();
        lapStartStep = machine.steps();
        long checkpoint = checkpointBefore(lapStartStep) + gap;
        Long edit = edits.higherKey(lapStartStep);
        due = Math.min(
                checkpoint > lapStartStep ? checkpoint : lapStartStep + gap, edit == null ? Long.MAX_VALUE : edit);
    }
}
