package pp10.workbench.run;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import pp10.debugger.Moment;
import pp10.scene.Palette;
import pp10.workbench.ui.Look;

/** The small signs that the views of a run share. Each is drawn about a centre. */
final class Markers {
    private Markers() {}

    /** A disc; a diamond if it has a condition; hollow if it can never stop the run. */
    static void breakpoint(Graphics2D g, double x, double y, boolean hasCondition, boolean isDead) {
        double radius = 5.5 * Look.scale();
        Shape shape = hasCondition
                ? polygon(x, y - 1.25 * radius, x + 1.25 * radius, y, x, y + 1.25 * radius, x - 1.25 * radius, y)
                : new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        g.setColor(Look.palette().error());
        g.setStroke(new BasicStroke(1.4f * Look.scale()));
        if (isDead) {
            g.draw(shape);
        } else {
            g.fill(shape);
        }
    }

    /** The arrowhead at the next instruction. On a breakpoint, it is cut out of the disc. */
    static void position(Graphics2D g, double x, double y, Color color, boolean isOnBreakpoint) {
        double size = (isOnBreakpoint ? 3.2 : 4.5) * Look.scale();
        g.setColor(isOnBreakpoint ? Look.palette().surface() : color);
        g.fill(polygon(x - 0.65 * size, y - size, x + 1.1 * size, y, x - 0.65 * size, y + size));
    }

    /** The colour of the present position. */
    static Color positionColor(Palette palette, Moment moment) {
        return moment.status() == Moment.Status.FAULTED ? palette.error() : palette.accent();
    }

    static Color band(Palette palette, Color color) {
        return Palette.mix(color, palette.surface(), 0.2);
    }

    /** The corners, as x and y in turn. */
    static Path2D polygon(double... corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(corners[i], corners[i + 1]);
        }
        path.closePath();
        return path;
    }

    /** Draws a text from {@code x}, cut short to a width, in the middle of a row. Returns where it ends. */
    static int text(Graphics2D g, String text, int x, int middle, int width) {
        FontMetrics metrics = g.getFontMetrics();
        String shown = fitted(metrics, text, width);
        g.drawString(shown, x, middle + Math.round(0.36f * Look.font().getSize2D()));
        return x + metrics.stringWidth(shown);
    }

    /** The same, ending at {@code right}. Returns where it starts. */
    static int textToTheLeft(Graphics2D g, String text, int right, int middle, int width) {
        String shown = fitted(g.getFontMetrics(), text, width);
        int x = right - g.getFontMetrics().stringWidth(shown);
        text(g, shown, x, middle, Integer.MAX_VALUE);
        return x;
    }

    private static String fitted(FontMetrics metrics, String text, int width) {
        if (metrics.stringWidth(text) <= width) {
            return text;
        }
        int end = Math.min(text.length(), 300);
        while (end > 0 && metrics.stringWidth(text.substring(0, end) + "…") > width) {
            end = text.offsetByCodePoints(end, -1);
        }
        return end == 0 ? "" : text.substring(0, end) + "…";
    }
}
