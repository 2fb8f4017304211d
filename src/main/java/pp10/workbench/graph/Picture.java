package pp10.workbench.graph;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import pp10.analysis.graph.Graph;

/**
 * A graph that has been laid out, in pixels at 100 %.
 *
 * @param boxes one for each node
 * @param routes one for each edge
 */
record Picture(
        Graph graph, Lettering lettering, double width, double height, List<Rectangle2D> boxes, List<Route> routes) {
    /** The corners of an arrow from its tail to its head, and the top left of its label. */
    record Route(List<Point2D> points, Point2D label) {}

    /** The node at a point, or -1. */
    int nodeAt(Point2D point) {
        return IntStream.range(0, boxes.size())
                .filter(node -> boxes.get(node).contains(point))
                .findFirst()
                .orElse(-1);
    }

    /** The linked address of the instruction at a point in a node, or -1. */
    int addressAt(int node, Point2D point) {
        List<Graph.Row> rows = graph.nodes().get(node).rows();
        int row = (int) Math.floor((point.getY() - rowTop(node, 0)) / Lettering.ROW_HEIGHT);
        return row >= 0 && row < rows.size() ? rows.get(row).address() : -1;
    }

    double rowTop(int node, int row) {
        return boxes.get(node).getY() + Lettering.TITLE_HEIGHT + row * (double) Lettering.ROW_HEIGHT;
    }
}
