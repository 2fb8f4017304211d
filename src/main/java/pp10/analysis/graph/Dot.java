package pp10.analysis.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pp10.analysis.graph.Graph.Edge;
import pp10.analysis.graph.Graph.Node;
import pp10.analysis.graph.Graph.Row;

/** Writes graphs in the dot language of Graphviz. */
public final class Dot {
    private static final String BROKEN = ", style=dashed, color=red";

    private final Consumer<String> out;
    private final Map<String, Integer> uses = new HashMap<>();

    private Dot(String name, Consumer<String> out) {
        this.out = out;
        out.accept("digraph " + quoted(name, "") + " {\n  node [shape=box, fontname=monospace];\n");
    }

    public static String text(Graph graph) {
        StringBuilder text = new StringBuilder();
        new Dot(graph.name(), text::append).write(graph, "  ");
        return text.append("}\n").toString();
    }

    /** Several graphs in one drawing, each in a box. Only one is held in memory at a time. */
    public static void print(String name, Stream<Graph> graphs, Consumer<String> out) {
        Dot dot = new Dot(name, out);
        graphs.forEachOrdered(graph -> {
            out.accept("  subgraph " + dot.identifier("cluster " + graph.name()) + " {\n");
            out.accept("    label=" + quoted(graph.name(), "") + ";\n");
            dot.write(graph, "    ");
            out.accept("  }\n");
        });
        out.accept("}\n");
    }

    private void write(Graph graph, String indent) {
        List<String> identifiers = new ArrayList<>();
        for (Node node : graph.nodes()) {
            String identifier = identifier(node.name());
            identifiers.add(identifier);
            out.accept(
                    indent + identifier + " [label=" + label(node, indent) + (node.isMissing() ? BROKEN : "") + "];\n");
        }
        for (Edge edge : graph.edges()) {
            String style = "label=" + quoted(edge.label(), "") + (edge.isBroken() ? BROKEN : "");
            boolean isPlain = edge.label().isEmpty() && !edge.isBroken();
            out.accept(indent + identifiers.get(edge.from()) + " -> " + identifiers.get(edge.to())
                    + (isPlain ? "" : " [" + style + "]") + ";\n");
        }
    }

    /** Two nodes with one identifier would be drawn as one, and a failed link may well have two units of one name. */
    private String identifier(String name) {
        int use = uses.merge(name, 1, Integer::sum);
        return quoted(use == 1 ? name : name + "#" + use, "");
    }

    /** One string for each row, since Graphviz refuses a string of more than 16 KiB. */
    private static String label(Node node, String indent) {
        boolean hasCode = node.rows().stream().anyMatch(Row::isInstruction);
        StringJoiner label = new StringJoiner(hasCode ? "\n" + indent + "  + " : " + ");
        label.add(quoted(node.title(), "\\n"));
        for (Row row : node.rows()) {
            label.add(quoted(
                    row.note().isEmpty() ? row.text() : row.text() + "  ; " + row.note(), hasCode ? "\\l" : "\\n"));
        }
        return label.toString();
    }

    /** Graphviz gives a meaning to backslashes, and also to the entities of HTML. */
    private static String quoted(String text, String ending) {
        StringBuilder quoted = new StringBuilder(text.length() + 4).append('"');
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            switch (character) {
                case '"', '\\' -> quoted.append('\\').append(character);
                case '&' -> quoted.append("&amp;");
                default -> quoted.append(Character.isISOControl(character) ? ' ' : character);
            }
        }
        return quoted.append(ending).append('"').toString();
    }
}
