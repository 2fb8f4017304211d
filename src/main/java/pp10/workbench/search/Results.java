package pp10.workbench.search;

import java.awt.Cursor;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JComponent;
import pp10.analysis.Occurrence;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.edit.EditView;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.ListTable;
import pp10.workbench.ui.ListTable.Column;
import pp10.workbench.ui.Look;

/** Lists places, each with its line, under the editors: the uses of a name, or what a search found. */
public final class Results {
    /** A generated file may be one huge line, so only this much is shown either side of what was found. */
    private static final int CONTEXT = 100;

    private final EditView view;
    private final ListTable<Occurrence> table;
    private final JComponent pane;

    public Results(Context context, EditView view) {
        this.view = view;
        List<Column<Occurrence>> columns = List.of(
                new Column<>(
                        found -> found.source().name() + ":" + found.place().line(),
                        (found, label) -> label.setForeground(Look.palette().muted())),
                new Column<>(Results::excerpt, (found, label) -> label.setFont(Look.codeFont())));
        table = new ListTable<>("results", context.messages().text("search.results"), columns, 1);
        table.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        table.onClick((found, column) -> context.open(found.place()));
        table.onKey(Keys.plain(KeyEvent.VK_ENTER), found -> context.open(found.place()));
        pane = Card.scroll(table);
    }

    public void show(String title, List<Occurrence> found) {
        table.setRows(found);
        view.showList(title, pane);
    }

    public void enter() {
        table.enter();
    }

    void close() {
        view.closeList();
    }

    private static String excerpt(Occurrence found) {
        Place place = found.place();
        String line = found.source().line(place.line());
        int column = Math.min(place.column(), line.length());
        return line.substring(Math.max(0, column - CONTEXT), Math.min(line.length(), column + CONTEXT))
                .strip();
    }
}
