package pp10.analysis.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pp10.analysis.graph.Graph.Edge;
import pp10.analysis.graph.Graph.Node;
import pp10.analysis.graph.Graph.Row;
import pp10.analysis.graph.Graph.Subject;
import pp10.object.CodeRange;
import pp10.object.Executable;
import pp10.source.Messages;

/** The graphs of a linked program's code. A routine is known by its index among the nodes of {@link #calls}. */
public final class CodeGraphs {
    private final ControlFlow flow;
    private final Messages messages;
    private @Nullable Effects effects;
    private @Nullable CallReads reads;

    public CodeGraphs(Executable program, Messages messages) {
        this.messages = messages;
        flow = new ControlFlow(program);
    }

    public int routineCount() {
        return flow.routines().size();
    }

    /** A node for each routine, the program's body first, and one edge to each routine that it calls. */
    public Graph calls() {
        List<Node> nodes =
                new ArrayList<>(flow.routines().stream().map(this::nodeOf).toList());
        Set<Edge> edges = new LinkedHashSet<>();
        Map<Long, Integer> nowhere = new HashMap<>();
        for (Routine routine : flow.routines()) {
            for (long target : flow.callsOf(routine)) {
                Optional<Routine> callee = flow.routineAt(target);
                int to = callee.map(Routine::index)
                        .orElseGet(() -> nowhere.computeIfAbsent(target, address -> {
                            nodes.add(FlowGraph.outside("@" + address, address, messages));
                            return nodes.size() - 1;
                        }));
                edges.add(new Edge(routine.index(), to, "", callee.isEmpty()));
            }
            for (Routine other : flow.jumpsOf(routine)) {
                edges.add(new Edge(routine.index(), other.index(), messages.text("graph.jumps"), false));
            }
        }
        return new Graph("calls", nodes, List.copyOf(edges));
    }

    /** The basic blocks of one routine, with the variables that are live around each. */
    public Graph flow(int index) {
        // These go through the whole program, and only the flow needs them.
        if (effects == null || reads == null) {
            effects = new Effects(flow);
            reads = new CallReads(flow, effects);
        }
        Routine routine = flow.routines().get(index);
        return new FlowGraph(flow, effects, new Liveness(flow, effects, reads, routine), routine, messages).graph();
    }

    private Node nodeOf(Routine routine) {
        String where = routine.isBody() ? messages.text("graph.program") : routine.unit();
        List<Row> rows = flow.isStub(routine)
                ? List.of(Row.remark(where), Row.remark(messages.text("graph.shared")))
                : List.of(Row.remark(where));
        // The entry comes first, since it is what picking the routine selects.
        List<CodeRange> code = routine.blocks().stream()
                .sorted(Comparator.comparing(block -> block.start() != routine.entry()))
                .map(BasicBlock::code)
                .toList();
        return new Node(
                routine.qualifiedName(),
                routine.name(),
                rows,
                new Subject(routine.unit(), routine.symbol(), 0, code),
                false);
    }
}
