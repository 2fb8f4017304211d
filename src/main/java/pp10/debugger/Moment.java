package pp10.debugger;

import org.jspecify.annotations.Nullable;
import pp10.debugger.memory.MemoryMap;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.vm.Snapshot;

/**
 * One position in a run, with all that there is to show of it. It never changes, so views read it while the run goes on.
 *
 * @param end the furthest step that the run has reached
 * @param echoed how much of the input is in the transcript; the rest is still to be read
 * @param last the instruction that led here; null at the start, or if finding it out would take long
 * @param notice why the run stopped here, if that needs saying
 * @param fault set exactly when the status is {@code FAULTED}
 */
public record Moment(
        Snapshot state,
        MemoryMap memory,
        Status status,
        long end,
        Transcript transcript,
        int echoed,
        @Nullable Effect last,
        @Nullable Message notice,
        @Nullable Diagnostic fault) {

    /** What the machine would do next. */
    public enum Status {
        PAUSED,
        /** Its instruction reads, and nothing has been typed for it. */
        WAITING,
        HALTED,
        FAULTED
    }

    public long step() {
        return state.steps();
    }

    public boolean canGoOn() {
        return status == Status.PAUSED || status == Status.WAITING;
    }
}
