package pp10.debugger;

import org.jspecify.annotations.Nullable;

/**
 * How far a long command has come.
 *
 * @param step where the machine is, on its way
 * @param end the furthest step that the run has reached
 * @param transcript the console, if the run is going forward for good; null for a search, which may be cancelled
 * @param share how much of a search is done, from 0 to 1
 */
public record Progress(long step, long end, @Nullable Transcript transcript, double share) {
    public boolean isRunning() {
        return transcript != null;
    }
}
