package pp10.workbench.graph;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.List;
import pp10.analysis.graph.Graph.Edge;
import pp10.analysis.graph.Graph.Node;
import pp10.analysis.graph.Graph.Row;
import pp10.workbench.ui.Look;

/** The fonts and the measures of a node at 100 %. The zoom scales the finished picture, so it needs no new layout. */
record Lettering(Font title, Font code, Font remark) {
    static final int PADDING = 10;
    static final int TITLE_HEIGHT = 26;
    static final int ROW_HEIGHT = 17;
    static final int NOTE_GAP = 14;
    private static final int BOTTOM = 6;
    private static final int MIN_WIDTH = 80;
    private static final FontRenderContext SCALABLE = new FontRenderContext(null, true, true);

    static Lettering ofTheme() {
        return new Lettering(
                Look.strongFont().deriveFont(13f),
                Look.codeFont().deriveFont(12f),
                Look.font().deriveFont(12f));
    }

    static double width(Font font, String text) {
        return font.getStringBounds(text, SCALABLE).getWidth();
    }

    /** A list of names on an arrow stands in a column, which keeps the picture narrow. */
    static List<String> lines(Edge edge) {
        return List.of(edge.label().split(", ", -1));
    }

    static int height(Node node) {
        return TITLE_HEIGHT + node.rows().size() * ROW_HEIGHT + BOTTOM;
    }

    double width(Edge edge) {
        return lines(edge).stream()
                .mapToDouble(line -> width(remark, line))
                .max()
                .orElse(0);
    }

    double width(Node node) {
        double widest = width(title, node.title());
        for (Row row : node.rows()) {
            double note = row.note().isEmpty() ? 0 : NOTE_GAP + width(remark, row.note());
            widest = Math.max(widest, width(row.isInstruction() ? code : remark, row.text()) + note);
        }
        return Math.max(MIN_WIDTH, Math.ceil(widest) + 2 * PADDING);
    }
}
