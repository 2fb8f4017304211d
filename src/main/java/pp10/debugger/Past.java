package pp10.debugger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pp10.vm.Machine;
import pp10.vm.paging.Pager;
import pp10.vm.paging.PagingOptions;

/** What led to a step: the counts and the trace. Neither is recorded; each is found by replay, when it is wanted. */
final class Past {
    /** A trace shows the latest events, among the latest steps. */
    private static final int TRACE_EVENTS = 500;

    private static final long TRACE_STEPS = 1_000_000;

    private final Search search;
    private final Machine machine;
    private final CodeMap code;

    /** The counts before the step {@code counted}. A short move changes them by a short replay. */
    private final long[] counts;

    private long counted;

    private @Nullable PageHistory paging;

    Past(Search search, Machine machine, CodeMap code) {
        this.search = search;
        this.machine = machine;
        this.code = code;
        counts = new long[machine.image().code().size()];
    }

    void forgetAfter(long step) {
        if (paging != null) {
            paging.forgetAfter(step);
        }
        if (counted > step) {
            Arrays.fill(counts, 0);
            counted = 0;
        }
    }

    Optional<Pager> pages(long step, PagingOptions options) {
        if (paging == null || !paging.options().equals(options)) {
            paging = new PageHistory(search, machine, code, options);
        }
        return paging.at(step);
    }

    Optional<Counts> counts(long step) {
        if (step < counted / 2) {
            forgetAfter(step);
        }
        int start = machine.image().codeStart();
        Goal everyStep = Goal.at(code.everywhere());
        search.measure(Math.abs(step - counted));
        if (step > counted) {
            search.scan(counted, step, everyStep, at -> {
                counts[machine.pc() - start]++;
                counted = at + 1;
            });
        } else if (step < counted) {
            long[] fewer = counts.clone();
            search.scan(step, counted, everyStep, at -> fewer[machine.pc() - start]--);
            if (!search.isStopped()) {
                System.arraycopy(fewer, 0, counts, 0, counts.length);
                counted = step;
            }
        }
        return counted == step ? Optional.of(new Counts(machine.image(), counts.clone())) : Optional.empty();
    }

    /** Two replays: the first finds where the latest events begin, so that only those are put into words. */
    Optional<List<TraceEvent>> trace(long step, Set<TraceKind> kinds) {
        Goal events = Goal.at(code.where(opcode -> TraceKind.anyCovers(kinds, opcode)));
        Deque<Long> latest = new ArrayDeque<>();
        search.measure(TRACE_STEPS);
        for (long reach = TRACE_EVENTS; ; reach *= 50) {
            latest.clear();
            search.scan(Math.max(0, step - Math.min(reach, TRACE_STEPS)), step, events, at -> {
                latest.add(at);
                if (latest.size() > TRACE_EVENTS) {
                    latest.remove();
                }
            });
            if (latest.size() == TRACE_EVENTS || reach >= Math.min(step, TRACE_STEPS)) {
                break;
            }
        }
        List<TraceEvent> trace = new ArrayList<>();
        for (long at : latest) {
            if (search.seek(at)) {
                Witness witness = new Witness(machine);
                int pc = machine.pc();
                if (search.seek(at + 1)) {
                    trace.add(new TraceEvent(at, pc, witness.predicate(machine)));
                }
            }
        }
        return search.isStopped() ? Optional.empty() : Optional.of(trace);
    }
}
