package pp10.debugger;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pp10.debugger.watch.Watch;
import pp10.debugger.watch.WatchException;
import pp10.source.Message;
import pp10.vm.Access;
import pp10.vm.MachineState;

/**
 * What stops a run that passes by, in either direction. Each stops it before the instruction.
 *
 * @param breakpoints for a code address, the conditions of the breakpoints there; an empty one always holds
 */
public record Traps(Map<Integer, List<Watch>> breakpoints, List<Watchpoint> watchpoints) {
    public static final Traps NONE = new Traps(Map.of(), List.of());

    /** Stops the run at each instruction that stores into some cells. */
    public record Watchpoint(String name, Access.Range cells) {}

    public Traps {
        breakpoints = Map.copyOf(breakpoints);
        watchpoints = List.copyOf(watchpoints);
    }

    Goal goal(CodeMap code) {
        BitSet addresses = watchpoints.isEmpty() ? new BitSet() : code.where(Access::mayStore);
        breakpoints.keySet().forEach(addresses::set);
        return new Goal(addresses, machine -> reasonToStop(machine).isPresent());
    }

    /** A condition that cannot be worked out stops the run too: a breakpoint is never silently dead. */
    Optional<Message> reasonToStop(MachineState state) {
        for (Watch condition : breakpoints.getOrDefault(state.pc(), List.of())) {
            try {
                if (condition.text().isEmpty()) {
                    return Optional.of(Message.of("debug.at-breakpoint"));
                }
                if (condition.holds(state)) {
                    return Optional.of(Message.of("debug.at-condition", condition.text()));
                }
            } catch (WatchException e) {
                return Optional.of(Message.of("debug.bad-condition", condition.text(), e.reason()));
            }
        }
        if (!watchpoints.isEmpty()) {
            Access.Range stored = Access.next(state).stored();
            for (Watchpoint watchpoint : watchpoints) {
                if (watchpoint.cells().overlaps(stored)) {
                    return Optional.of(Message.of("debug.at-watchpoint", watchpoint.name()));
                }
            }
        }
        return Optional.empty();
    }
}
