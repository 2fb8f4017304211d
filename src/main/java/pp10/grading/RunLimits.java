package pp10.grading;

import java.time.Duration;
import pp10.vm.MemoryLimits;

/** How far a run may go: in instructions, in time, in bytes of UTF-8 output, and in memory. */
public record RunLimits(long steps, Duration time, long outputBytes, MemoryLimits memory) {
    public static final RunLimits NONE =
            new RunLimits(Long.MAX_VALUE, Duration.ofNanos(Long.MAX_VALUE), Long.MAX_VALUE, MemoryLimits.DEFAULT);
}
