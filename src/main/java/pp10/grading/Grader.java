package pp10.grading;

import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pp10.loader.Image;
import pp10.loader.Load;
import pp10.loader.LoadOptions;
import pp10.object.Executable;
import pp10.project.Build;
import pp10.source.Diagnostic;
import pp10.source.SourceText;
import pp10.vm.Input;
import pp10.vm.MemoryLimits;
import pp10.vm.ReaderInput;

/** Runs one build against tests. Each test has a machine of its own, so nothing that one does can touch another. */
public final class Grader {
    /** They stop an endless loop within seconds, and leave room for any exercise. */
    public static final RunLimits DEFAULT_LIMITS =
            new RunLimits(2_000_000_000L, Duration.ofSeconds(5), SourceText.MAX_BYTES, MemoryLimits.DEFAULT);

    private final Build build;
    private final RunLimits limits;
    private final @Nullable Image image;
    private final List<Diagnostic> diagnostics;

    public Grader(Build build, RunLimits limits) {
        this.build = build;
        this.limits = limits;
        Executable executable = build.executable();
        Load load = executable == null ? null : build.load(executable, LoadOptions.DEFAULT);
        image = load == null ? null : load.image();
        diagnostics = load == null ? build.diagnostics() : load.diagnostics();
    }

    public Verdict run(TestCase test) {
        if (image == null) {
            return new Verdict(
                    test,
                    diagnostics.stream().filter(Diagnostic::isError).findFirst().orElseThrow(),
                    null,
                    "");
        }
        StringBuilder output = new StringBuilder();
        Input input = new ReaderInput(new StringReader(test.input()), () -> {});
        Optional<Diagnostic> error = new LimitedRun(image, limits, build::sourceName)
                .run(input, output::append, () -> {}, machine -> machine::run);
        String printed = output.toString();
        Difference difference = error.isPresent()
                ? null
                : Difference.between(test.expected(), printed).orElse(null);
        return new Verdict(test, error.orElse(null), difference, error.isEmpty() && difference == null ? "" : printed);
    }
}
