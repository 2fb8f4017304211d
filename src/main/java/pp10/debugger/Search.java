package pp10.debugger;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import pp10.vm.Machine;
import pp10.vm.Stop;

/** The long walks along a timeline. Another thread may stop one, ask how far it is, or change the traps under it. */
final class Search {
    static final long NOT_FOUND = -1;

    private static final int FEW_PAUSES = 100;

    private final Timeline timeline;
    private final Machine machine;
    private final CodeMap code;
    private final BitSet nowhere = new BitSet();

    private volatile Traps traps = Traps.NONE;
    private volatile boolean stopped;
    private volatile boolean progressWanted;
    private volatile @Nullable Progress progress;

    /** How many steps the present search may have to run, and how many it has. */
    private long length;

    private long searched;

    Search(Timeline timeline, CodeMap code) {
        this.timeline = timeline;
        this.machine = timeline.machine();
        this.code = code;
    }

    Traps traps() {
        return traps;
    }

    void setTraps(Traps newTraps) {
        traps = newTraps;
        machine.interrupt();
    }

    void stop() {
        stopped = true;
        machine.interrupt();
    }

    void rearm() {
        stopped = false;
        progress = null;
    }

    boolean isStopped() {
        return stopped;
    }

    /** The last report, and a request for the next. */
    @Nullable
    Progress poll() {
        progressWanted = true;
        machine.interrupt();
        return progress;
    }

    /** Puts the machine at a step that the run has reached before. False if it was stopped on the way. */
    boolean seek(long step) {
        timeline.approach(step);
        measure(step - machine.steps());
        return replayTo(step);
    }

    /** Runs on until the goal or a trap is reached, the machine cannot go on, or the search is stopped. */
    Stop forward(Goal goal) {
        measure(0);
        Traps known = null;
        Goal wanted = goal;
        while (true) {
            if (!Objects.equals(known, traps)) {
                known = traps;
                wanted = goal.or(known.goal(code));
                machine.stopAt(wanted.addresses());
            }
            Stop stop = advance(Long.MAX_VALUE);
            if (stop != Stop.Plain.PAUSED || wanted.isReached(machine) || stopped) {
                return stop;
            }
        }
    }

    /**
     * The last step before another at which a goal is reached, or {@link #NOT_FOUND}. The machine only runs forward, so
     * this replays the stretch from each checkpoint to the next, the latest first.
     */
    long backward(long before, Goal goal, boolean withTraps) {
        measure(before);
        long[] found = {NOT_FOUND};
        for (long end = before; end > 0 && found[0] == NOT_FOUND && !stopped; ) {
            Goal wanted = withTraps ? goal.or(traps.goal(code)) : goal;
            long start = wanted.addresses().isEmpty() ? 0 : timeline.checkpointBefore(end - 1);
            if (!wanted.addresses().isEmpty()) {
                scan(start, end, wanted, step -> found[0] = step);
            }
            end = start;
        }
        return stopped ? NOT_FOUND : found[0];
    }

    /** Replays from one step up to another, which is left out, and calls back wherever a goal is reached. */
    void scan(long start, long end, Goal goal, LongConsumer reached) {
        timeline.approach(start);
        if (replayTo(start)) {
            machine.stopAt(goal.addresses());
            while (machine.steps() < end && !stopped) {
                if (goal.isReached(machine)) {
                    reached.accept(machine.steps());
                }
                advance(end);
            }
        }
    }

    /** Says how many steps the coming search may run; 0 if the run is going forward for good. */
    void measure(long steps) {
        length = steps;
        searched = 0;
    }

    private boolean replayTo(long step) {
        for (int pauses = 0; machine.steps() < step && !stopped; pauses++) {
            // The fast tier translates code anew for other stop addresses, so they stay unless they are in the way.
            if (pauses == FEW_PAUSES) {
                machine.stopAt(nowhere);
            }
            advance(step);
        }
        return machine.steps() == step;
    }

    private Stop advance(long limit) {
        long before = machine.steps();
        Stop stop = timeline.advance(limit);
        if (stop != Stop.Plain.PAUSED && machine.steps() < Math.min(limit, timeline.end())) {
            // Only a want of the computer's own memory can make a replay differ from the run.
            throw new OutOfMemoryError("A replay stopped at step " + machine.steps());
        }
        searched += machine.steps() - before;
        if (progressWanted) {
            progressWanted = false;
            timeline.keepPace();
            Transcript console = length == 0 ? timeline.console().transcript() : null;
            progress = new Progress(
                    machine.steps(),
                    timeline.end(),
                    console,
                    length == 0 ? 0 : Math.min(1, (double) searched / length));
        }
        return stop;
    }
}
