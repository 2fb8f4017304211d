package pp10.analysis.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Which variables a call may read: those that the routine reads outside its own frames, or that its calls do. */
final class CallReads {
    private static final int NO_OWNER = -1;

    private final ControlFlow flow;
    private final Map<Variable, Integer> bits = new HashMap<>();
    private final List<BitSet> reads = new ArrayList<>();
    private final BitSet reachesLibrary = new BitSet();

    CallReads(ControlFlow flow, Effects effects) {
        this.flow = flow;
        List<List<Routine>> callees = new ArrayList<>();
        for (Routine routine : flow.routines()) {
            BitSet own = new BitSet();
            List<Routine> called = new ArrayList<>(flow.jumpsOf(routine));
            routine.blocks().stream()
                    .flatMap(block -> effects.of(block).stream())
                    .forEach(effect -> {
                        if (effect instanceof Effect.Read read && !isOwn(read.variable(), routine)) {
                            own.set(bits.computeIfAbsent(read.variable(), variable -> bits.size()));
                        } else if (effect instanceof Effect.Call call) {
                            called.add(call.callee());
                        }
                    });
            reads.add(own);
            callees.add(called);
            reachesLibrary.set(routine.index(), flow.isStub(routine));
        }
        List<Integer> order = calleesFirst(callees);
        boolean hasGrown = true;
        while (hasGrown) {
            hasGrown = false;
            for (int caller : order) {
                hasGrown |= inherit(caller, callees.get(caller));
            }
        }
    }

    /** Whether a variable lives in a frame of this routine, so that each call has a new one. */
    boolean isOwn(Variable variable, Routine routine) {
        return flow.blockIn(routine, variable.frame()).isPresent();
    }

    /** For any routine, tells which of these variables a call to it may read, by their indexes. */
    Function<Routine, BitSet> among(List<Variable> variables) {
        int[] numbers = variables.stream()
                .mapToInt(variable -> bits.getOrDefault(variable, bits.size()))
                .toArray();
        int[] owners = variables.stream()
                .mapToInt(variable ->
                        flow.routineAt(variable.frame()).map(Routine::index).orElse(NO_OWNER))
                .toArray();
        return callee -> {
            BitSet all = reads.get(callee.index());
            // The code of a shared library is not at hand, so it may read any global.
            boolean readsGlobals = reachesLibrary.get(callee.index());
            BitSet read = new BitSet();
            for (int i = 0; i < numbers.length; i++) {
                if ((all.get(numbers[i]) && owners[i] != callee.index()) || (readsGlobals && owners[i] == NO_OWNER)) {
                    read.set(i);
                }
            }
            return read;
        };
    }

    private boolean inherit(int caller, List<Routine> callees) {
        BitSet all = reads.get(caller);
        int before = all.cardinality();
        boolean reachedLibrary = reachesLibrary.get(caller);
        for (Routine callee : callees) {
            all.or(reads.get(callee.index()));
            if (reachesLibrary.get(callee.index())) {
                reachesLibrary.set(caller);
            }
        }
        return all.cardinality() > before || reachesLibrary.get(caller) != reachedLibrary;
    }

    /** In this order, one round settles all but recursion. The walk has its own stack, as a chain of calls may be long. */
    private static List<Integer> calleesFirst(List<List<Routine>> callees) {
        List<Integer> order = new ArrayList<>();
        int[] visited = new int[callees.size()];
        BitSet seen = new BitSet();
        Deque<Integer> path = new ArrayDeque<>();
        for (int root = 0; root < callees.size(); root = seen.nextClearBit(root)) {
            seen.set(root);
            path.push(root);
            while (!path.isEmpty()) {
                int caller = path.element();
                if (visited[caller] == callees.get(caller).size()) {
                    order.add(path.pop());
                    continue;
                }
                int callee = callees.get(caller).get(visited[caller]++).index();
                if (!seen.get(callee)) {
                    seen.set(callee);
                    path.push(callee);
                }
            }
        }
        return order;
    }
}
