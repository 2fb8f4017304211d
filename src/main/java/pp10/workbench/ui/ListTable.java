package pp10.workbench.ui;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;

/**
 * A list with columns and no header, whose rows are things to go to. One column takes the spare width, and the others
 * are as wide as their texts, at any zoom.
 */
public final class ListTable<R> extends JTable {
    private static final long serialVersionUID = 1;

    /** Rows taken from each end to measure the columns by. */
    private static final int SAMPLE = 20;

    /** A column: its text in a row, and how to dress the label that shows it. */
    public record Column<R>(Function<R, String> text, BiConsumer<R, JLabel> dress) {}

    private final transient List<Column<R>> columns;
    private final int wide;
    private transient List<R> rows = List.of();
    private transient Predicate<R> isLit = row -> false;
    private transient @Nullable Function<R, String> explain;

    /** {@code wide} is the index of the column that grows. */
    public ListTable(String name, String label, List<Column<R>> columns, int wide) {
        this.columns = columns;
        this.wide = wide;
        setName(name);
        getAccessibleContext().setAccessibleName(label);
        setModel(new Model());
        setTableHeader(null);
        setFillsViewportHeight(true);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setDefaultRenderer(Object.class, new Cell());
        // Tab leaves the list, and the function keys belong to the menus.
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        Keys.release(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, Keys.plain(KeyEvent.VK_F2), Keys.plain(KeyEvent.VK_F8));
    }

    public List<R> rows() {
        return rows;
    }

    public void setRows(List<R> newRows) {
        rows = newRows;
        ((AbstractTableModel) getModel()).fireTableDataChanged();
    }

    public Optional<R> selectedRow() {
        return getSelectedRow() < 0 ? Optional.empty() : Optional.of(rows.get(getSelectedRow()));
    }

    /** Says which rows the shared selection lights up. */
    public void light(Predicate<R> lit) {
        isLit = lit;
        repaint();
    }

    /** Gives each row a tooltip, which is worked out only when it is wanted. */
    public void explainWith(Function<R, String> tooltip) {
        explain = tooltip;
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int row = rowAtPoint(event.getPoint());
        return explain == null || row < 0 ? super.getToolTipText(event) : explain.apply(rows.get(row));
    }

    /** Calls back with the row and the column of each click. */
    public void onClick(ObjIntConsumer<R> listener) {
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                int row = rowAtPoint(event.getPoint());
                if (row >= 0) {
                    listener.accept(rows.get(row), columnAtPoint(event.getPoint()));
                }
            }
        });
    }

    public void onKey(KeyStroke key, Consumer<R> listener) {
        registerKeyboardAction(event -> selectedRow().ifPresent(listener), key, WHEN_FOCUSED);
    }

    /** Takes the focus, with a row selected for the keys to act on. */
    public void enter() {
        if (getSelectedRow() < 0 && !rows.isEmpty()) {
            setRowSelectionInterval(0, 0);
        }
        requestFocusInWindow();
    }

    @Override
    public void doLayout() {
        int[] widths = IntStream.range(0, getColumnCount())
                .map(column -> column == wide ? 0 : widthOf(column))
                .toArray();
        // In a narrow view, the other columns leave the wide one half of the room.
        double fit =
                Math.min(1, getWidth() / 2.0 / Math.max(1, IntStream.of(widths).sum()));
        int rest = getWidth();
        for (int column = 0; column < widths.length; column++) {
            if (column != wide) {
                getColumnModel().getColumn(column).setWidth((int) (widths[column] * fit));
                rest -= getColumnModel().getColumn(column).getWidth();
            }
        }
        getColumnModel().getColumn(wide).setWidth(rest);
    }

    private int widthOf(int column) {
        int width = 0;
        for (int row = 0; row < rows.size(); row = row == SAMPLE ? Math.max(row + 1, rows.size() - SAMPLE) : row + 1) {
            width = Math.max(
                    width,
                    prepareRenderer(getCellRenderer(row, column), row, column).getPreferredSize().width);
        }
        return width + Look.scale(4);
    }

    private final class Model extends AbstractTableModel {
        private static final long serialVersionUID = 1;

        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return columns.size();
        }

        @Override
        public String getValueAt(int row, int column) {
            return columns.get(column).text().apply(rows.get(row));
        }
    }

    private final class Cell extends DefaultTableCellRenderer {
        private static final long serialVersionUID = 1;

        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object value, boolean isSelected, boolean hasFocus, int row, int column) {
            setBackground(isLit.test(rows.get(row)) ? Look.palette().highlight() : null);
            super.getTableCellRendererComponent(table, value, isSelected && table.hasFocus(), false, row, column);
            setForeground(Look.palette().text());
            setBorder(BorderFactory.createEmptyBorder(0, Look.scale(8), 0, Look.scale(4)));
            setHorizontalAlignment(LEADING);
            setIcon(null);
            setToolTipText(null);
            columns.get(column).dress().accept(rows.get(row), this);
            return this;
        }
    }
}
