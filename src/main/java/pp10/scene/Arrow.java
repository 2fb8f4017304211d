package pp10.scene;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;

/** A curved arrow that leaves and arrives level. Each end has a lead: how far to the right the curve pulls there. */
public record Arrow(double fromX, double fromY, double fromLead, double toX, double toY, double toLead) {
    private static final int SEGMENTS = 40;
    private static final double HEAD = 9;

    /** An S from one column to another. */
    public static Arrow across(double fromX, double fromY, double toX, double toY) {
        double lead = (toX - fromX) * 0.6;
        return new Arrow(fromX, fromY, lead, toX, toY, -lead);
    }

    /** A bow between two rows of one column, which stands out by {@code bulge}. */
    public static Arrow loop(double x, double fromY, double toY, double bulge) {
        return new Arrow(x, fromY, bulge * 4 / 3, x, toY, bulge * 4 / 3);
    }

    /** The point a share of the way along. */
    public Point2D at(double share) {
        // The curve stops short of the tip, so that the head sits on a level line.
        double endX = toX + Math.signum(toLead) * HEAD;
        double rest = 1 - share;
        double early = rest * rest * rest + 3 * rest * rest * share;
        double x = early * fromX + (1 - early) * endX + 3 * rest * share * (rest * fromLead + share * toLead);
        return new Point2D.Double(x, early * fromY + (1 - early) * toY);
    }

    /** Draws the first {@code share} of it. The head appears when it is whole. */
    public void paint(Pen pen, double share, double thickness, Color color) {
        if (share <= 0) {
            return;
        }
        Path2D line = new Path2D.Double();
        line.moveTo(fromX, fromY);
        for (int i = 1; i <= SEGMENTS; i++) {
            Point2D point = at(share * i / SEGMENTS);
            line.lineTo(point.getX(), point.getY());
        }
        pen.stroke(line, thickness, color);
        pen.fill(new Box(fromX - 3, fromY - 3, 6, 6), 3, color);
        if (share >= 1) {
            head(pen, toX, toY, Math.signum(toLead), color);
        }
    }

    /** A head with its tip at a point. {@code side} is 1 if it comes from the right, and -1 from the left. */
    public static void head(Pen pen, double x, double y, double side, Color color) {
        Path2D head = new Path2D.Double();
        head.moveTo(x, y);
        head.lineTo(x + side * HEAD, y - 5);
        head.lineTo(x + side * HEAD, y + 5);
        pen.fill(head, color);
    }
}
