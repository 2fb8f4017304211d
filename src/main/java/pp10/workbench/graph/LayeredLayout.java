package pp10.workbench.graph;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import pp10.analysis.graph.Graph;

/** Has ELK lay a graph out in layers, from the top down. It may take a second, so never on the event thread. */
final class LayeredLayout {
    private LayeredLayout() {}

    /** There is no picture if the layout was cancelled on the way. */
    static Optional<Picture> of(Graph graph, Lettering lettering, BooleanSupplier isCancelled) {
        // Outside Eclipse, this is what makes ELK read its own options.
        LayoutMetaDataService.getInstance();
        ElkNode root = root(graph);
        for (Graph.Node node : graph.nodes()) {
            ElkGraphUtil.createNode(root).setDimensions(lettering.width(node), Lettering.height(node));
        }
        List<ElkNode> nodes = root.getChildren();
        List<ElkEdge> edges = new ArrayList<>();
        for (Graph.Edge edge : graph.edges()) {
            ElkEdge arrow = ElkGraphUtil.createSimpleEdge(nodes.get(edge.from()), nodes.get(edge.to()));
            if (!edge.label().isEmpty()) {
                ElkGraphUtil.createLabel(edge.label(), arrow)
                        .setDimensions(
                                lettering.width(edge), Lettering.lines(edge).size() * Lettering.ROW_HEIGHT);
            }
            edges.add(arrow);
        }
        new LayeredLayoutProvider().layout(root, new BasicProgressMonitor() {
            @Override
            public boolean isCanceled() {
                return isCancelled.getAsBoolean();
            }
        });
        if (isCancelled.getAsBoolean()) {
            return Optional.empty();
        }
        return Optional.of(new Picture(
                graph,
                lettering,
                root.getWidth(),
                root.getHeight(),
                nodes.stream().map(LayeredLayout::boxOf).toList(),
                edges.stream().map(LayeredLayout::routeOf).toList()));
    }

    private static ElkNode root(Graph graph) {
        boolean isCode =
                graph.nodes().stream().flatMap(node -> node.rows().stream()).anyMatch(Graph.Row::isInstruction);
        ElkNode root = ElkGraphUtil.createGraph();
        root.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
        root.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        // Blocks go down in the order of their addresses, so that only a loop's arrow points up.
        root.setProperty(
                LayeredOptions.CYCLE_BREAKING_STRATEGY,
                isCode ? CycleBreakingStrategy.MODEL_ORDER : CycleBreakingStrategy.DEPTH_FIRST);
        root.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.PREFER_EDGES);
        root.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        root.setProperty(LayeredOptions.PADDING, new ElkPadding(24));
        root.setProperty(LayeredOptions.SPACING_NODE_NODE, 24.0);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 26.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_NODE, 16.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0);
        root.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 18.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_LABEL, 5.0);
        return root;
    }

    private static Rectangle2D boxOf(ElkNode node) {
        return new Rectangle2D.Double(node.getX(), node.getY(), node.getWidth(), node.getHeight());
    }

    private static Picture.Route routeOf(ElkEdge edge) {
        ElkEdgeSection section = edge.getSections().get(0);
        List<Point2D> points = new ArrayList<>();
        points.add(new Point2D.Double(section.getStartX(), section.getStartY()));
        section.getBendPoints().forEach(bend -> points.add(new Point2D.Double(bend.getX(), bend.getY())));
        points.add(new Point2D.Double(section.getEndX(), section.getEndY()));
        Point2D label = new Point2D.Double();
        for (ElkLabel placed : edge.getLabels()) {
            label.setLocation(placed.getX(), placed.getY());
        }
        return new Picture.Route(points, label);
    }
}
