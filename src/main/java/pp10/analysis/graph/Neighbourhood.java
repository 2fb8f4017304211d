package pp10.analysis.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pp10.analysis.graph.Graph.Edge;
import pp10.analysis.graph.Graph.Node;
import pp10.analysis.graph.Graph.Row;
import pp10.source.Messages;

/**
 * As much of a graph as can be drawn and read: the nodes nearest to one of them.
 *
 * @param border the names of the nodes that have edges which are left out
 * @param total how many nodes the whole graph has
 */
public record Neighbourhood(Graph graph, Set<String> border, int total) {
    public static final int MAX_NODES = 60;
    public static final int MAX_EDGES = 120;

    public static Neighbourhood of(Graph whole, int centre, Messages messages) {
        int total = whole.nodes().size();
        if (total <= MAX_NODES && whole.edges().size() <= MAX_EDGES) {
            return new Neighbourhood(whole, Set.of(), total);
        }
        List<List<Edge>> touching =
                Stream.<List<Edge>>generate(ArrayList::new).limit(total).toList();
        for (Edge edge : whole.edges()) {
            touching.get(edge.from()).add(edge);
            touching.get(edge.to()).add(edge);
        }
        // Breadth first, along the edges in both directions.
        List<Integer> near = new ArrayList<>(List.of(centre));
        Set<Edge> kept = new HashSet<>();
        for (int next = 0; next < near.size(); next++) {
            int node = near.get(next);
            for (Edge edge : touching.get(node)) {
                int other = edge.from() == node ? edge.to() : edge.from();
                if (kept.size() < MAX_EDGES && (near.size() < MAX_NODES || near.contains(other))) {
                    kept.add(edge);
                    if (!near.contains(other)) {
                        near.add(other);
                    }
                }
            }
        }
        Collections.sort(near);
        List<Node> nodes = new ArrayList<>();
        Set<String> border = new HashSet<>();
        for (int index : near) {
            Node node = whole.nodes().get(index);
            long hidden = touching.get(index).stream()
                    .filter(edge -> !kept.contains(edge))
                    .distinct()
                    .count();
            nodes.add(hidden == 0 ? node : node.with(Row.remark(messages.text("graph.hidden-edges", hidden))));
            if (hidden > 0) {
                border.add(node.name());
            }
        }
        List<Edge> edges = whole.edges().stream()
                .filter(kept::contains)
                .map(edge ->
                        new Edge(near.indexOf(edge.from()), near.indexOf(edge.to()), edge.label(), edge.isBroken()))
                .toList();
        return new Neighbourhood(new Graph(whole.name(), nodes, edges), border, total);
    }

    public boolean isPartial() {
        return graph.nodes().size() < total || !border.isEmpty();
    }
}
