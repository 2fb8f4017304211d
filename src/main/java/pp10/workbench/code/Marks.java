package pp10.workbench.code;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.function.Function;
import javax.swing.text.BadLocationException;
import pp10.scene.Palette;
import pp10.source.Span;
import pp10.workbench.ui.Look;

/**
 * Stretches of a text that are all marked in one way. Unlike Swing's highlights, thousands of them cost nothing: only
 * those in sight are painted.
 */
public final class Marks {
    /** How a stretch is marked. */
    public enum Shape {
        /** A band behind each of its lines, across the whole view. */
        LINE,
        BOX,
        SQUIGGLE
    }

    private final CodeArea area;
    private final Shape shape;
    private final Function<Palette, Color> color;
    private List<Span> spans = List.of();

    Marks(CodeArea area, Shape shape, Function<Palette, Color> color) {
        this.area = area;
        this.shape = shape;
        this.color = color;
    }

    public List<Span> spans() {
        return spans;
    }

    public void set(List<Span> newSpans) {
        if (!newSpans.equals(spans)) {
            spans = List.copyOf(newSpans);
            area.repaint();
        }
    }

    /** Keeps each mark on its text when {@code change} characters are inserted, or removed if it is negative. */
    void shift(int offset, int change) {
        spans = spans.stream()
                .map(span -> new Span(moved(span.start(), offset, change), moved(span.end(), offset, change)))
                .toList();
    }

    /** Paints what lies between two offsets. */
    void paint(Graphics2D g, int first, int last) throws BadLocationException {
        g.setColor(color.apply(Look.palette()));
        for (Span span : spans) {
            if (span.end() < first || span.start() > last) {
                continue;
            }
            int start = Math.max(span.start(), first);
            int end = Math.min(span.end(), last);
            for (int line = area.getLineOfOffset(start); line <= area.getLineOfOffset(end); line++) {
                if (!area.getFoldManager().isLineHidden(line)) {
                    int from = Math.max(start, area.getLineStartOffset(line));
                    paintInLine(g, from, Math.min(end, area.endOfLine(line)));
                }
            }
        }
    }

    private void paintInLine(Graphics2D g, int from, int to) throws BadLocationException {
        Rectangle2D left = area.modelToView2D(from);
        Rectangle2D right = area.modelToView2D(to);
        if (left == null || right == null) {
            return;
        }
        // A missing token has no width of its own.
        double width = Math.max(right.getX() - left.getX(), Look.scale(8));
        double top = left.getY();
        int height = area.getLineHeight();
        int pad = Look.scale(2);
        switch (shape) {
            case LINE -> g.fill(new Rectangle(0, (int) top, area.getWidth(), height));
            case BOX ->
                g.fill(new RoundRectangle2D.Double(left.getX() - pad, top, width + 2 * pad, height, 3 * pad, 3 * pad));
            case SQUIGGLE -> squiggle(g, left.getX(), left.getX() + width, top + height - Look.scale() * 1.5);
        }
    }

    private static void squiggle(Graphics2D g, double from, double to, double bottom) {
        double step = 2.5 * Look.scale();
        Path2D path = new Path2D.Double();
        path.moveTo(from, bottom);
        for (int i = 1; from + i * step <= to + step / 2; i++) {
            path.lineTo(from + i * step, bottom - (i % 2) * step);
        }
        g.setStroke(new BasicStroke(1.2f * Look.scale()));
        g.draw(path);
    }

    private static int moved(int position, int offset, int change) {
        return position < offset ? position : Math.max(offset, position + change);
    }
}
