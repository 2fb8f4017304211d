package pp10.cli;

import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import pp10.grading.RunLimits;
import pp10.source.Message;
import pp10.vm.MemoryLimits;

/** The options that bound a run. */
final class LimitOptions {
    @Option(names = "--max-steps", paramLabel = "N")
    @Nullable
    Long steps;

    @Option(names = "--timeout", paramLabel = "SECONDS")
    @Nullable
    BigDecimal seconds;

    @Option(names = "--max-output", paramLabel = "BYTES")
    @Nullable
    Long outputBytes;

    @Option(names = "--stack", paramLabel = "CELLS")
    @Nullable
    Long stack;

    @Option(names = "--heap", paramLabel = "CELLS")
    @Nullable
    Long heap;

    /** The limits that were given, and for the others, those of {@code defaults}. */
    RunLimits orElse(RunLimits defaults) {
        MemoryLimits memory = new MemoryLimits(
                stack == null
                        ? defaults.memory().stack()
                        : (int) Subcommand.within("--stack", stack, 1, MemoryLimits.MAX_CELLS),
                heap == null
                        ? defaults.memory().heap()
                        : (int) Subcommand.within("--heap", heap, 0, MemoryLimits.MAX_CELLS));
        return new RunLimits(
                steps == null ? defaults.steps() : Subcommand.within("--max-steps", steps, 0, Long.MAX_VALUE),
                seconds == null ? defaults.time() : time(seconds.doubleValue()),
                outputBytes == null
                        ? defaults.outputBytes()
                        : Subcommand.within("--max-output", outputBytes, 0, Long.MAX_VALUE),
                memory);
    }

    private static Duration time(double seconds) {
        if (seconds <= 0) {
            throw new WrongCall(Message.of("cli.not-positive", "--timeout"));
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }
}
