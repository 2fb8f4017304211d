package pp10.debugger;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import pp10.debugger.memory.MemoryMap;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.vm.Access;
import pp10.vm.Snapshot;

/**
 * One position in a run, with all that there is to show of it. It never changes, so views read it while the run goes on.
 *
 * @param end the furthest step that the run has reached
 * @param echoed how much of the input is in the transcript; the rest is still to be read
 * @param last the instruction that led here; null at the start, or if finding it out would take long
 * @param notice why the run stopped here, if that needs saying
 * @param clue after a search for a writer, the cell that the next instruction takes its value from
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
        OptionalLong clue,
        @Nullable Diagnostic fault) {

    /** What the machine would do next. */
    public enum Status {
        PAUSED,
        /** Its instruction reads, and nothing has been typed for it. */
        WAITING,
        HALTED,
        FAULTED
    }

    /** The same moment, with the cell to ask about next: the one that is loaded, or else the operand that matters most. */
    Moment withClue() {
        Access next = Access.next(state);
        boolean isStore = !next.stored().isEmpty();
        Access.Range source = next.loaded().isEmpty() ? next.popped() : next.loaded();
        // A store has its address under its value. Output has its format above its value.
        long cell = source.first() + (isStore && next.loaded().isEmpty() ? 1 : 0);
        OptionalLong found =
                source.isEmpty() || state.peek(cell).isEmpty() ? OptionalLong.empty() : OptionalLong.of(cell);
        return new Moment(state, memory, status, end, transcript, echoed, last, notice, found, fault);
    }

    public long step() {
        return state.steps();
    }

    public boolean canGoOn() {
        return status == Status.PAUSED || status == Status.WAITING;
    }
}
