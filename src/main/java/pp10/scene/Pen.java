package pp10.scene;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import pp10.source.Messages;

/** Draws shapes and text in one theme and one language. Text is placed by the height of its middle. */
public class Pen {
    private static final BasicStroke DASHED =
            new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 2}, 0);

    private final Graphics2D g;
    private final Palette palette;
    private final Messages messages;
    private final RoundBoxes boxes = new RoundBoxes();
    private double opacity = 1;

    /** Changes the settings of {@code g}, so give it a copy. */
    public Pen(Graphics2D g, Palette palette, Messages messages) {
        this.g = g;
        this.palette = palette;
        this.messages = messages;
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    public Palette palette() {
        return palette;
    }

    public Messages messages() {
        return messages;
    }

    public void fill(Box box, double radius, Color color) {
        boxes.paint(g, box, radius, 0, color);
    }

    public void fill(Shape shape, Color color) {
        g.setColor(color);
        g.fill(shape);
    }

    public void outline(Box box, double radius, double thickness, Color color) {
        boxes.paint(g, box, radius, thickness, color);
    }

    public void dashed(Box box, double radius, Color color) {
        g.setColor(color);
        g.setStroke(DASHED);
        g.draw(shape(box, radius));
    }

    public void stroke(Shape shape, double thickness, Color color) {
        g.setColor(color);
        g.setStroke(new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        // Snapping to pixels keeps an outline crisp, but would make a curve wobble.
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.draw(shape);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_DEFAULT);
    }

    /** Writes from {@code left}, but never past {@code right}, and returns where the text ends. */
    public double text(String text, double left, double right, double middle, Face face, Color color) {
        String shown = face.fit(text, right - left);
        g.setFont(face.fontFor(shown));
        g.setColor(color);
        g.drawString(shown, (float) left, (float) (middle + face.size() * 0.36));
        return left + face.width(shown);
    }

    /** Writes up against {@code right}, and returns where the text starts. */
    public double textBefore(String text, double left, double right, double middle, Face face, Color color) {
        String shown = face.fit(text, right - left);
        double start = right - face.width(shown);
        text(shown, start, right + 1, middle, face, color);
        return start;
    }

    /** Writes a sentence as large as fits, up to the size of {@code face}. */
    public void sentence(String text, Box box, Face face, Color color) {
        Face fitting = face;
        List<String> lines = fitting.wrap(text, box.width());
        while (lines.size() * fitting.size() * 1.25 > box.height() && fitting.size() > 7) {
            fitting = fitting.sized(fitting.size() - 1);
            lines = fitting.wrap(text, box.width());
        }
        double pitch = fitting.size() * 1.25;
        double middle = box.middle() - (lines.size() - 1) * pitch / 2;
        for (String line : lines) {
            text(line, box.x(), box.right(), middle, fitting, color);
            middle += pitch;
        }
    }

    /** Text on a filled lozenge, around a point. */
    public void pill(String text, double x, double y, Color color) {
        double width = Math.max(24, Face.BOLD_CODE.width(text) + 14);
        Box box = new Box(x - width / 2, y - 11, width, 22);
        fill(box, 11, color);
        text(text, x - Face.BOLD_CODE.width(text) / 2, box.right(), y, Face.BOLD_CODE, palette.surface());
    }

    public void tick(double x, double y, Color color) {
        Path2D path = new Path2D.Double();
        path.moveTo(x - 4, y);
        path.lineTo(x - 1, y + 3);
        path.lineTo(x + 4, y - 3.5);
        stroke(path, 1.6, color);
    }

    public void cross(double x, double y, Color color) {
        Path2D path = new Path2D.Double();
        path.moveTo(x - 3.5, y - 3.5);
        path.lineTo(x + 3.5, y + 3.5);
        path.moveTo(x + 3.5, y - 3.5);
        path.lineTo(x - 3.5, y + 3.5);
        stroke(path, 2, color);
    }

    public void clipped(Box box, Runnable drawing) {
        Shape before = g.getClip();
        g.clip(shape(box, 0));
        drawing.run();
        g.setClip(before);
    }

    public void faded(double share, Runnable drawing) {
        if (share > 0) {
            Composite composite = g.getComposite();
            double before = opacity;
            opacity *= share;
            g.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
            drawing.run();
            opacity = before;
            g.setComposite(composite);
        }
    }

    public void scaled(double factor, Runnable drawing) {
        AffineTransform before = g.getTransform();
        g.scale(factor, factor);
        drawing.run();
        g.setTransform(before);
    }

    private static Shape shape(Box box, double radius) {
        return radius == 0
                ? new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height())
                : new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
    }
}
