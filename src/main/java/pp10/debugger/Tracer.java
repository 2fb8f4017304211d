package pp10.debugger;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pp10.loader.Image;
import pp10.pcode.Opcode;
import pp10.vm.Machine;
import pp10.vm.Stop;

/** Runs a machine one instruction at a time, to trace it and to count what it does. */
public final class Tracer {
    private final Machine machine;
    private final Set<Opcode> traced = EnumSet.noneOf(Opcode.class);
    private final Consumer<TraceEvent> trace;
    private final Runnable flush;
    private final long[] counts;
    private int highestSp;

    /** While it traces, it calls {@code flush} around each output, so that one terminal shows both in their order. */
    public Tracer(Machine machine, Set<TraceKind> kinds, Consumer<TraceEvent> trace, Runnable flush) {
        this.machine = machine;
        this.flush = flush;
        Stream.of(Opcode.values())
                .filter(opcode -> TraceKind.anyCovers(kinds, opcode))
                .forEach(traced::add);
        this.trace = trace;
        counts = new long[machine.image().code().size()];
        highestSp = machine.sp();
    }

    /** As {@link Machine#run}. */
    public Stop run(long count) {
        Stop stop = machine.run(0);
        for (long i = 0; i < count && stop == Stop.Plain.PAUSED; i++) {
            int pc = machine.pc();
            long step = machine.steps();
            if (!machine.image().holdsCode(pc)) {
                return machine.run(1);
            }
            Opcode opcode = machine.image().instructionAt(pc).opcode();
            Witness witness = traced.contains(opcode) ? new Witness(machine) : null;
            flushAround(opcode);
            stop = machine.run(1);
            flushAround(opcode);
            if (machine.steps() > step) {
                counts[pc - machine.image().codeStart()]++;
                highestSp = Math.max(highestSp, machine.sp());
                if (witness != null) {
                    trace.accept(new TraceEvent(step, pc, witness.predicate(machine)));
                }
            }
        }
        return stop;
    }

    private void flushAround(Opcode opcode) {
        if (!traced.isEmpty() && CodeMap.usesConsole(opcode)) {
            flush.run();
        }
    }

    public Statistics statistics() {
        Image image = machine.image();
        int stack = Math.max(0, highestSp + 1 - image.dataStart() - image.globals());
        return new Statistics(
                new Counts(image, counts.clone()), stack, machine.memory().heapCells());
    }
}
