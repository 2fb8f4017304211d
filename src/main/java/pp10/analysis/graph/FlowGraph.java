package pp10.analysis.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pp10.analysis.graph.Graph.Edge;
import pp10.analysis.graph.Graph.Node;
import pp10.analysis.graph.Graph.Row;
import pp10.analysis.graph.Graph.Subject;
import pp10.object.CodeRange;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.source.Messages;
import pp10.source.Names;

/** Puts the blocks of one routine into words: their lines, their instructions, and what is live before and after. */
final class FlowGraph {
    /** With no limit, the text would grow as the blocks times the variables. */
    private static final int MAX_NAMES = 24;

    private static final int WRAP_AT = 40;

    private final ControlFlow flow;
    private final Effects effects;
    private final Liveness liveness;
    private final Routine routine;
    private final Messages messages;
    private final Map<Variable, String> names = new HashMap<>();
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Long, Integer> indexes = new HashMap<>();
    private final String liveIn;
    private final String liveOut;
    private final String tooLarge;

    FlowGraph(ControlFlow flow, Effects effects, Liveness liveness, Routine routine, Messages messages) {
        this.flow = flow;
        this.effects = effects;
        this.liveness = liveness;
        this.routine = routine;
        this.messages = messages;
        liveIn = messages.text("graph.live-in");
        liveOut = messages.text("graph.live-out");
        tooLarge = messages.text("graph.live-too-large");
        // A sub-block's variable may hide another of the same name.
        Map<String, Integer> uses = new HashMap<>();
        for (Variable variable : liveness.variables()) {
            String name = variable.nameIn(routine.unit());
            int use = uses.merge(Names.key(name), 1, Integer::sum);
            names.put(variable, use == 1 ? name : name + "#" + use);
        }
    }

    /** Stands for an address that is jumped to or called, and holds no instruction. */
    static Node outside(String name, long address, Messages messages) {
        return new Node(name, "@" + address, List.of(Row.remark(messages.text("graph.outside"))), Subject.NONE, true);
    }

    Graph graph() {
        for (BasicBlock block : routine.blocks()) {
            indexes.put((long) block.start(), nodes.size());
            nodes.add(nodeOf(block));
        }
        List<String> outcomes = List.of(messages.text("graph.true"), messages.text("graph.false"));
        List<Edge> edges = new ArrayList<>();
        for (int from = 0; from < routine.blocks().size(); from++) {
            List<Long> successors = routine.blocks().get(from).successors();
            for (int i = 0; i < successors.size(); i++) {
                int to = indexes.computeIfAbsent(successors.get(i), this::addExit);
                edges.add(new Edge(
                        from,
                        to,
                        successors.size() > 1 ? outcomes.get(i) : "",
                        nodes.get(to).isMissing()));
            }
        }
        return new Graph(routine.qualifiedName(), nodes, edges);
    }

    private int addExit(long address) {
        nodes.add(flow.routineAt(address)
                .map(other -> new Node(
                        nameAt(address),
                        other.qualifiedName(),
                        List.of(Row.remark(messages.text("graph.goes-on", address))),
                        new Subject(other.unit(), "", 0, List.of(new CodeRange((int) address, (int) address + 1))),
                        false))
                .orElseGet(() -> outside(nameAt(address), address, messages)));
        return nodes.size() - 1;
    }

    private Node nodeOf(BasicBlock block) {
        List<Row> rows = new ArrayList<>(live(liveIn, liveness.in(block)));
        int digits = Integer.toString(block.last()).length();
        for (int address = block.start(); address < block.end(); address++) {
            String number = Integer.toString(address);
            String text = " ".repeat(digits - number.length()) + number + " " + flow.instruction(address);
            rows.add(new Row(address, text, noteAt(address)));
        }
        rows.addAll(live(liveOut, liveness.out(block)));
        Subject subject = new Subject(routine.unit(), "", 0, List.of(block.code()));
        return new Node(nameAt(block.start()), "B" + (nodes.size() + 1) + linesOf(block), rows, subject, false);
    }

    private String nameAt(long address) {
        return routine.qualifiedName() + ":" + address;
    }

    private String linesOf(BasicBlock block) {
        IntSummaryStatistics lines = IntStream.range(block.start(), block.end())
                .map(address -> flow.program()
                        .unitAt(Segment.CODE, address)
                        .map(unit -> unit.lineAt(address))
                        .orElse(0))
                .filter(line -> line > 0)
                .summaryStatistics();
        if (lines.getCount() == 0) {
            return "";
        }
        return " · "
                + (lines.getMin() == lines.getMax()
                        ? messages.text("graph.line", lines.getMin())
                        : messages.text("graph.lines", lines.getMin(), lines.getMax()));
    }

    private String noteAt(int address) {
        Instruction instruction = flow.instruction(address);
        if (instruction.opcode() == Opcode.CAL) {
            return flow.routineAt(instruction.number())
                    .filter(callee -> !callee.name().startsWith("@"))
                    .map(callee -> callee.unit().equals(routine.unit()) ? callee.name() : callee.qualifiedName())
                    .orElse("");
        }
        // A cell with no name is already told by the operand.
        return effects.namedAt(address)
                .map(names::get)
                .filter(name -> name.codePoints().allMatch(c -> Names.isPart(c) || c == '.' || c == '#'))
                .orElse("");
    }

    private List<Row> live(String heading, BitSet bits) {
        if (!liveness.isKnown()) {
            return List.of(Row.remark(heading + " " + tooLarge));
        }
        List<String> words = new ArrayList<>();
        bits.stream()
                .limit(MAX_NAMES)
                .forEach(
                        bit -> words.add(names.getOrDefault(liveness.variables().get(bit), "")));
        if (bits.cardinality() > MAX_NAMES) {
            words.add("+" + (bits.cardinality() - MAX_NAMES));
        }
        List<Row> rows = new ArrayList<>();
        String line = heading + (words.isEmpty() ? " –" : "");
        for (int i = 0; i < words.size(); i++) {
            if (i > 0 && line.length() + words.get(i).length() > WRAP_AT) {
                rows.add(Row.remark(line));
                line = " ";
            }
            line += " " + words.get(i) + (i + 1 < words.size() ? "," : "");
        }
        rows.add(Row.remark(line));
        return rows;
    }
}
