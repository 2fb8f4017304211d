package pp10.workbench.graph;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Stroke;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import pp10.analysis.graph.Graph.Edge;
import pp10.analysis.graph.Graph.Node;
import pp10.analysis.graph.Graph.Row;
import pp10.scene.Palette;

/**
 * Paints what can be seen of a picture.
 *
 * @param lit the node that is selected, or -1
 * @param isLitAddress whether the selection lights the instruction at a linked address
 */
record GraphPainter(Graphics2D g, Picture picture, Palette palette, int lit, IntPredicate isLitAddress) {
    private static final double CORNER = 6;
    private static final double HEAD = 8;
    private static final int BASELINE = 13;

    void paint() {
        List<Edge> edges = picture.graph().edges();
        // The selected node's arrows come last, so that none is hidden under another.
        IntStream.range(0, edges.size())
                .boxed()
                .sorted(Comparator.comparing(edge -> isLit(edges.get(edge))))
                .forEachOrdered(
                        edge -> paintEdge(edges.get(edge), picture.routes().get(edge)));
        Rectangle visible = g.getClipBounds();
        visible.grow(3, 3);
        for (int node = 0; node < picture.boxes().size(); node++) {
            if (picture.boxes().get(node).intersects(visible)) {
                paintNode(node, visible);
            }
        }
    }

    private boolean isLit(Edge edge) {
        return edge.from() == lit || edge.to() == lit;
    }

    private void paintEdge(Edge edge, Picture.Route route) {
        List<Point2D> points = route.points();
        Point2D tip = points.get(points.size() - 1);
        Point2D neck = toward(tip, points.get(points.size() - 2), HEAD);
        Path2D line = new Path2D.Double();
        line.moveTo(points.get(0).getX(), points.get(0).getY());
        for (int i = 1; i < points.size() - 1; i++) {
            Point2D corner = points.get(i);
            Point2D in = toward(corner, points.get(i - 1), CORNER);
            Point2D out = toward(corner, points.get(i + 1), CORNER);
            line.lineTo(in.getX(), in.getY());
            line.quadTo(corner.getX(), corner.getY(), out.getX(), out.getY());
        }
        line.lineTo(neck.getX(), neck.getY());
        g.setColor(edge.isBroken() ? palette.error() : isLit(edge) ? palette.text() : palette.muted());
        g.setStroke(stroke(isLit(edge) ? 1.8f : 1.2f, edge.isBroken()));
        g.draw(line);
        double sideX = (tip.getY() - neck.getY()) / 2;
        double sideY = (neck.getX() - tip.getX()) / 2;
        Path2D head = new Path2D.Double();
        head.moveTo(tip.getX(), tip.getY());
        head.lineTo(neck.getX() + sideX, neck.getY() + sideY);
        head.lineTo(neck.getX() - sideX, neck.getY() - sideY);
        g.fill(head);
        double top = route.label().getY();
        for (String name : Lettering.lines(edge)) {
            text(picture.lettering().remark(), name, route.label().getX(), top);
            top += Lettering.ROW_HEIGHT;
        }
    }

    private void paintNode(int index, Rectangle visible) {
        Node node = picture.graph().nodes().get(index);
        Rectangle2D box = picture.boxes().get(index);
        Color color =
                node.isMissing() ? palette.error() : palette.unit(node.subject().unit());
        RoundRectangle2D shape =
                new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), 10, 10);
        boolean hasCode = node.rows().stream().anyMatch(Row::isInstruction);
        g.setColor(index == lit && !hasCode ? palette.highlight() : palette.wash(color));
        g.fill(shape);
        int first = Math.max(0, (int) ((visible.y - picture.rowTop(index, 0)) / Lettering.ROW_HEIGHT));
        for (int row = first; row < node.rows().size() && picture.rowTop(index, row) < visible.getMaxY(); row++) {
            paintRow(node.rows().get(row), box, picture.rowTop(index, row), hasCode);
        }
        g.setColor(color);
        text(picture.lettering().title(), node.title(), box.getX() + Lettering.PADDING, box.getY() + 7);
        g.setStroke(stroke(index == lit ? 2.8f : 1.1f, node.isMissing()));
        g.draw(shape);
    }

    private void paintRow(Row row, Rectangle2D box, double top, boolean isInBlock) {
        Lettering lettering = picture.lettering();
        double left = box.getX() + Lettering.PADDING;
        if (!row.isInstruction()) {
            g.setColor(isInBlock ? palette.text() : palette.muted());
            text(lettering.remark(), row.text(), left, top);
            return;
        }
        // The code stands on the card's own colour, which sets it apart from the live variables around it.
        g.setColor(isLitAddress.test(row.address()) ? palette.highlight() : palette.surface());
        g.fill(new Rectangle2D.Double(box.getX(), top, box.getWidth(), Lettering.ROW_HEIGHT + 0.5));
        g.setColor(palette.text());
        text(lettering.code(), row.text(), left, top);
        g.setColor(palette.muted());
        double noteLeft = box.getMaxX() - Lettering.PADDING - Lettering.width(lettering.remark(), row.note());
        text(lettering.remark(), row.note(), noteLeft, top);
    }

    private void text(Font font, String text, double left, double top) {
        g.setFont(font);
        g.drawString(text, (float) left, (float) top + BASELINE);
    }

    private static Stroke stroke(float width, boolean isDashed) {
        float[] dashes = isDashed ? new float[] {5, 4} : null;
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
    }

    /** The point that lies some way from one toward another, but never past the middle. */
    private static Point2D toward(Point2D from, Point2D to, double distance) {
        double share = Math.min(0.5, distance / Math.max(1, from.distance(to)));
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }
}
