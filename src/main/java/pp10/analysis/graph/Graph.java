package pp10.analysis.graph;

import java.util.List;
import java.util.stream.Stream;
import pp10.object.CodeRange;
import pp10.source.Excerpts;

/** A directed graph with its texts, ready to be printed or drawn. An edge names its nodes by their indexes. */
public record Graph(String name, List<Node> nodes, List<Edge> edges) {
    private static final int MAX_TEXT = 60;

    /**
     * A unit, a routine or a basic block.
     *
     * @param name tells it from the other nodes, in this graph and in that of the next build
     * @param isMissing whether it stands for something that the program needs and does not have
     */
    public record Node(String name, String title, List<Row> rows, Subject subject, boolean isMissing) {
        public Node {
            title = clipped(title);
            rows = List.copyOf(rows);
        }

        Node with(Row last) {
            return new Node(
                    name, title, Stream.concat(rows.stream(), Stream.of(last)).toList(), subject, isMissing);
        }
    }

    /**
     * What a node stands for in the program.
     *
     * @param symbol a top-level name of the unit, or empty
     * @param line a line of the unit's source, or 0
     * @param code linked addresses
     */
    public record Subject(String unit, String symbol, int line, List<CodeRange> code) {
        static final Subject NONE = new Subject("", "", 0, List.of());

        public boolean covers(int address) {
            return code.stream().anyMatch(range -> range.contains(address));
        }
    }

    /** A line under a node's title: an instruction with its linked address, or else a remark. */
    public record Row(int address, String text, String note) {
        public Row {
            text = clipped(text);
            note = clipped(note);
        }

        static Row remark(String text) {
            return new Row(-1, text, "");
        }

        public boolean isInstruction() {
            return address >= 0;
        }
    }

    /** An arrow. A broken one is an import that the linker refuses, or a jump or a call to nowhere. */
    public record Edge(int from, int to, String label, boolean isBroken) {
        public Edge {
            label = clipped(label);
        }
    }

    public Graph {
        nodes = List.copyOf(nodes);
        edges = List.copyOf(edges);
    }

    /** A string in the code may be as long as its file, and no drawing has room for that. */
    private static String clipped(String text) {
        return Excerpts.start(text, MAX_TEXT);
    }
}
