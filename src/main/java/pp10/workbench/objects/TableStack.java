package pp10.workbench.objects;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import pp10.source.Messages;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Style;

/** Tables one above another, each under a heading. A short one takes only what it needs, and leaves the rest to the others. */
final class TableStack extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int HEADING = 22;
    private static final int MARGIN = 6;

    private record Section(String title, JLabel heading, RowTable<?> table, JScrollPane pane) {}

    private final transient Messages messages;
    private final transient List<Section> sections = new ArrayList<>();

    TableStack(Messages messages) {
        super(null);
        this.messages = messages;
    }

    void addTable(String titleKey, RowTable<?> table) {
        String title = messages.text(titleKey);
        Section section =
                new Section(title.toUpperCase(messages.locale()), Style.HEADING.label(""), table, Card.scroll(table));
        table.getAccessibleContext().setAccessibleName(title);
        section.pane().addMouseWheelListener(event -> passOn(event, section.pane()));
        sections.add(section);
        add(section.heading());
        add(section.pane());
    }

    /** Brings the headings and the sizes up to date with the rows. */
    void refresh() {
        for (Section section : sections) {
            int rows = section.table().getRowCount();
            section.heading().setText(section.title() + "  " + (rows == 0 ? messages.text("objects.none") : rows));
            section.pane().setVisible(rows > 0);
        }
        revalidate();
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension();
    }

    @Override
    public void doLayout() {
        int heading = Look.scale(HEADING);
        int margin = Look.scale(MARGIN);
        List<Section> byNeed = new ArrayList<>(sections);
        byNeed.sort(Comparator.comparingInt(TableStack::need));
        Map<Section, Integer> heights = new HashMap<>();
        int room = getHeight() - sections.size() * heading;
        for (Section section : byNeed) {
            int share = Math.max(0, room / (sections.size() - heights.size()));
            // Whole rows only: half a row looks like a fault.
            int height = need(section) <= share
                    ? need(section)
                    : share
                            - Math.floorMod(
                                    share - headerHeight(section),
                                    section.table().getRowHeight());
            heights.put(section, height);
            room -= height;
        }
        int gap = Math.min(2 * margin, room / sections.size());
        int y = 0;
        for (Section section : sections) {
            int height = heights.getOrDefault(section, 0);
            section.heading()
                    .setBounds(
                            margin + Look.scale(3),
                            y + Look.scale(3),
                            getWidth() - 2 * margin,
                            heading - Look.scale(3));
            section.pane().setBounds(margin, y + heading, getWidth() - 2 * margin, height);
            y += heading + height + gap;
        }
    }

    /** A table scrolls only up and down, and only if it is long. Any other turn of the wheel is for the row of cards. */
    private void passOn(MouseWheelEvent event, JScrollPane pane) {
        Container outer = SwingUtilities.getAncestorOfClass(JScrollPane.class, this);
        boolean isZoom = (event.getModifiersEx() & Keys.MENU) != 0;
        if (outer != null
                && !isZoom
                && (event.isShiftDown() || !pane.getVerticalScrollBar().isVisible())) {
            outer.dispatchEvent(SwingUtilities.convertMouseEvent(pane, event, outer));
        }
    }

    private static int need(Section section) {
        RowTable<?> table = section.table();
        return table.getRowCount() == 0 ? 0 : headerHeight(section) + table.getRowCount() * table.getRowHeight();
    }

    private static int headerHeight(Section section) {
        JComponent header = section.table().getTableHeader();
        return header == null ? 0 : header.getPreferredSize().height;
    }
}
