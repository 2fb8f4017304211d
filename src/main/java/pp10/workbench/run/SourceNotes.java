package pp10.workbench.run;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.plaf.LayerUI;
import pp10.debugger.Counts;
import pp10.scene.Palette;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Look;

/** Paints over a source, at the right of each line: how often it has run, and the values of its variables. */
@SuppressWarnings("serial")
final class SourceNotes extends LayerUI<JComponent> {
    private final CodeArea area;
    private Map<Integer, String> values = Map.of();
    private Map<Integer, Counts.OfLine> counts = Map.of();

    SourceNotes(CodeArea area) {
        this.area = area;
    }

    void set(Map<Integer, String> newValues, Map<Integer, Counts.OfLine> newCounts) {
        values = newValues;
        counts = newCounts;
        area.getAccessibleContext()
                .setAccessibleDescription(
                        new TreeMap<>(values).values().stream().collect(Collectors.joining(", ")));
        area.repaint();
    }

    @Override
    public void paint(Graphics graphics, JComponent layer) {
        super.paint(graphics, layer);
        Graphics2D g = Look.smooth(graphics);
        Point origin = SwingUtilities.convertPoint(area, 0, 0, layer);
        g.translate(origin.x, origin.y);
        Rectangle view = area.getVisibleRect();
        g.clip(view);
        g.setFont(Look.codeFont().deriveFont(Look.codeFont().getSize2D() * 0.92f));
        int first = view.y / area.getLineHeight();
        for (int line = Math.max(1, first);
                line <= Math.min(area.getLineCount(), first + 2 + view.height / area.getLineHeight());
                line++) {
            int number = line;
            area.boundsOf(area.spanOfLine(line).end()).ifPresent(end -> paintLine(g, number, end, view));
        }
        g.dispose();
    }

    private void paintLine(Graphics2D g, int line, Rectangle2D end, Rectangle view) {
        Palette palette = Look.palette();
        int middle = (int) end.getY() + area.getLineHeight() / 2;
        int gap = Look.scale(8);
        int right = view.x + view.width - gap;
        Counts.OfLine count = counts.get(line);
        if (count != null) {
            String text = "×" + Numbers.grouped(count.times());
            int width = g.getFontMetrics().stringWidth(text);
            g.setColor(Markers.band(palette, palette.warning()));
            g.fillRoundRect(
                    right - width - gap / 2, (int) end.getY() + 1, width + gap, area.getLineHeight() - 2, gap, gap);
            g.setColor(palette.text());
            right = Markers.textToTheLeft(g, text, right, middle, width) - gap;
        }
        int x = (int) end.getX() + 2 * gap;
        g.setColor(palette.muted());
        Markers.textToTheLeft(g, values.getOrDefault(line, ""), right, middle, right - x);
    }
}
