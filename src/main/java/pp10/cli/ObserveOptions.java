package pp10.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import pp10.debugger.Program;
import pp10.debugger.TraceKind;
import pp10.debugger.Tracer;
import pp10.project.Build;
import pp10.vm.Machine;
import pp10.vm.Stop;

/** The options that watch a run. They report on standard error, and leave the program's output alone. */
final class ObserveOptions {
    @Option(names = "--trace", paramLabel = "KINDS", split = ",")
    List<TraceKind> trace = new ArrayList<>();

    @Option(names = "--stats")
    boolean stats;

    /** A run has a thread of its own. */
    private volatile @Nullable Tracer tracer;

    /** What runs the machine: the machine itself, at full speed, unless something is to be seen. */
    LongFunction<Stop> driver(Machine machine, Console console, Build build) {
        if (trace.isEmpty() && !stats) {
            return machine::run;
        }
        Program program = new Program(machine.image(), build);
        Tracer watching = new Tracer(
                machine,
                Set.copyOf(trace),
                event -> console.err().print(event.text(program, console.messages()) + "\n"),
                console::flush);
        tracer = watching;
        return watching::run;
    }

    void report(Console console, Build build) {
        Tracer watched = tracer;
        if (stats && watched != null) {
            console.flush();
            console.err()
                    .print("\n"
                            + watched.statistics()
                                    .report(console.messages(), build::sourceName)
                                    .stripTrailing() + "\n");
            console.err().flush();
        }
    }
}
