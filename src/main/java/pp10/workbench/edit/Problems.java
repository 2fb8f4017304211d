package pp10.workbench.edit;

import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;
import pp10.scene.Palette;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Signal;
import pp10.workbench.ui.Style;

/**
 * Lists compile and link errors together, each with its notes under it. A click goes to the place; one on the code opens
 * its page in the manual, and one on the bulb offers the fixes.
 */
public final class Problems extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int MESSAGE = 0;
    private static final int FIX = 1;
    private static final int PLACE = 2;
    private static final int CODE = 3;

    /** A diagnostic's own row, or that of one of its notes. */
    private record Row(
            Diagnostic diagnostic,
            boolean isNote,
            Message message,
            @Nullable Place place) {}

    private final transient Context context;
    private final Model model = new Model();
    private final JTable table = new Table();
    private final CardLayout deck = new CardLayout();
    private final transient Signal<Diagnostic> fixRequests = new Signal<>();
    private transient List<Row> rows = List.of();
    private transient Predicate<Diagnostic> hasFix = diagnostic -> false;

    Problems(Context context) {
        this.context = context;
        setLayout(deck);
        table.setName("problems");
        table.getAccessibleContext().setAccessibleName(context.messages().text("edit.problems"));
        table.setModel(model);
        table.setTableHeader(null);
        table.setFillsViewportHeight(true);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setDefaultRenderer(Object.class, new Cell());
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        table.registerKeyboardAction(
                event -> act(table.getSelectedRow(), PLACE), Keys.plain(KeyEvent.VK_ENTER), WHEN_FOCUSED);
        table.registerKeyboardAction(
                event -> act(table.getSelectedRow(), CODE), Keys.plain(KeyEvent.VK_F1), WHEN_FOCUSED);
        table.registerKeyboardAction(
                event -> act(table.getSelectedRow(), FIX), Keys.alt(KeyEvent.VK_ENTER), WHEN_FOCUSED);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                act(table.rowAtPoint(event.getPoint()), table.columnAtPoint(event.getPoint()));
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                boolean isOnRow = table.rowAtPoint(event.getPoint()) >= 0;
                table.setCursor(Cursor.getPredefinedCursor(isOnRow ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
            }
        };
        table.addMouseListener(mouse);
        table.addMouseMotionListener(mouse);
        JLabel none = Style.MUTED.label(context.messages().text("edit.no-problems"));
        none.setHorizontalAlignment(SwingConstants.CENTER);
        add(none, "none");
        add(Card.scroll(table), "some");
    }

    /** Errors before warnings. */
    void show(List<Diagnostic> diagnostics) {
        List<Row> next = new ArrayList<>();
        diagnostics.stream()
                .sorted(Comparator.comparing(diagnostic -> !diagnostic.isError()))
                .forEach(diagnostic -> {
                    next.add(new Row(diagnostic, false, diagnostic.message(), diagnostic.place()));
                    diagnostic
                            .notes()
                            .forEach(note -> next.add(new Row(diagnostic, true, note.message(), note.place())));
                });
        if (!next.equals(rows)) {
            rows = next;
            model.fireTableDataChanged();
            deck.show(this, rows.isEmpty() ? "none" : "some");
        }
        table.repaint();
    }

    /** Says which diagnostics get a bulb, and what a click on it does. */
    public void offerFixes(Predicate<Diagnostic> isFixable, Consumer<Diagnostic> offer) {
        hasFix = isFixable;
        fixRequests.listen(offer);
    }

    void focus() {
        if (table.getSelectedRow() < 0 && !rows.isEmpty()) {
            table.setRowSelectionInterval(0, 0);
        }
        table.requestFocusInWindow();
    }

    private void act(int index, int column) {
        if (index < 0) {
            return;
        }
        Row row = rows.get(index);
        if (column == CODE) {
            context.explain(row.diagnostic().code());
        } else if (column == FIX && hasFix.test(row.diagnostic())) {
            fixRequests.send(row.diagnostic());
        } else {
            Stream.of(row.place(), row.diagnostic().place())
                    .filter(place -> place != null && !place.file().endsWith("/"))
                    .findFirst()
                    .ifPresent(context::open);
        }
    }

    private final class Model extends AbstractTableModel {
        private static final long serialVersionUID = 1;

        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return CODE + 1;
        }

        @Override
        public String getValueAt(int index, int column) {
            Row row = rows.get(index);
            return switch (column) {
                case MESSAGE -> context.messages().text(row.message());
                case FIX ->
                    !row.isNote() && hasFix.test(row.diagnostic())
                            ? context.messages().text("edit.fix")
                            : "";
                case PLACE -> Objects.toString(row.place(), "");
                default -> row.isNote() ? "" : row.diagnostic().code().toString();
            };
        }
    }

    /** The last three columns are as wide as their texts, at any zoom, and the message gets the rest. */
    private static final class Table extends JTable {
        private static final long serialVersionUID = 1;
        private static final int ROWS_MEASURED = 40;

        @Override
        public void doLayout() {
            int rest = getWidth();
            for (int column = CODE; column >= MESSAGE; column--) {
                int width = 0;
                for (int row = 0; column != MESSAGE && row < Math.min(getRowCount(), ROWS_MEASURED); row++) {
                    Dimension size = prepareRenderer(getCellRenderer(row, column), row, column)
                            .getPreferredSize();
                    width = Math.min(Math.max(width, size.width + Look.scale(12)), getWidth() / 5);
                }
                getColumnModel().getColumn(column).setWidth(column == MESSAGE ? rest : width);
                rest -= getColumnModel().getColumn(column).getWidth();
            }
        }
    }

    private final class Cell extends DefaultTableCellRenderer {
        private static final long serialVersionUID = 1;

        private final transient Icon error = Icons.of("circle-x", 15, Palette::error);
        private final transient Icon warning = Icons.of("triangle-alert", 15, Palette::warning);
        private final transient Icon note = Icons.of("corner-down-right", 15, Palette::muted);
        private final transient Icon bulb = Icons.of("lightbulb", 15, Palette::accent);

        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean isSelected, boolean hasFocus, int index, int column) {
            super.getTableCellRendererComponent(owner, value, isSelected, false, index, column);
            Row row = rows.get(index);
            Palette palette = Look.palette();
            Icon severity = row.isNote() ? note : row.diagnostic().isError() ? error : warning;
            setIcon(column == MESSAGE ? severity : column == FIX && !getText().isEmpty() ? bulb : null);
            setBorder(BorderFactory.createEmptyBorder(0, Look.scale(column == MESSAGE && row.isNote() ? 28 : 8), 0, 0));
            boolean isLink = column == FIX || column == CODE;
            setForeground(
                    isLink ? palette.accent() : column == MESSAGE && !row.isNote() ? palette.text() : palette.muted());
            setToolTipText(
                    getText().isEmpty()
                            ? null
                            : column == CODE ? context.messages().text("edit.explain") : getText());
            return this;
        }
    }
}
