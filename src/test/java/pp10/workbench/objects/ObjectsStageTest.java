package pp10.workbench.objects;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.Test;
import pp10.linker.LinkInput;
import pp10.object.ObjectFile;
import pp10.object.format.FormatWriter;
import pp10.scene.link.MadeUpUnits;
import pp10.workbench.Mark;
import pp10.workbench.Selection;
import pp10.workbench.StageId;
import pp10.workbench.WindowTestBase;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

class ObjectsStageTest extends WindowTestBase {
    @Test
    void theTablesOfTheWorkedExampleSortFilterAndCopy() throws Exception {
        openExample("counter");
        showStage(StageId.OBJECTS);
        assertThat(rows("fixups:main")).containsExactly("counter count 5", "counter bump 11", "counter count 13");
        assertThat(rows("symbols:counter"))
                .containsExactly(
                        "calls integer data 0 private", "count integer data 1 export", "bump procedure code 0 export");
        assertThat(rows("relocations:counter")).containsExactly("0 + data base", "1 + data base");

        JTable fixups = focus(find("fixups:main", JTable.class));
        new JTableFixture(robot, fixups).tableHeader().clickColumn(1);
        await("the sort", () -> fixups.getValueAt(0, 1).toString().equals("bump"));
        runOnEdt(() -> fixups.setRowSelectionInterval(0, 1));
        focus(fixups);
        press(Keys.menu(KeyEvent.VK_C));
        assertThat(Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo("counter\tbump\t11\ncounter\tcount\t5\n");

        focus(find("filter", JTextField.class));
        type("BUMP");
        assertThat(rows("fixups:main")).containsExactly("counter bump 11");
        assertThat(rows("symbols:counter")).containsExactly("bump procedure code 0 export");

        click("objects.raw");
        assertThat(find("raw:main", JTextComponent.class).getText()).contains("fixup counter bump 11");
    }

    @Test
    void aFixupLightsItsExportAndItsArrowEndsThere() {
        openExample("counter");
        showStage(StageId.OBJECTS);
        JTable fixups = find("fixups:main", JTable.class);
        JTable symbols = find("symbols:counter", JTable.class);
        runOnEdt(() -> fixups.setRowSelectionInterval(0, 0));
        settle();
        assertThat(onEdt(() -> context().selection().get())).isEqualTo(new Selection.Symbol("counter", "count"));
        assertThat(litRows(symbols)).containsExactly(1);
        assertThat(litRows(find("code:main", JTable.class))).containsExactly(5, 13);
        assertThat(litRows(find("code:counter", JTable.class))).containsExactly(0, 1);
        double export = onEdt(() -> SwingUtilities.convertRectangle(symbols, symbols.getCellRect(1, 0, true), strip())
                .getCenterY());
        assertThat(routes())
                .hasSize(4)
                .filteredOn(FixupArrows.Route::isLit)
                .hasSize(2)
                .allMatch(route -> route.to().y() == export);
        assertThat(tooltip(fixups, 0)).contains("Linked: 1 + 2 = 3");
        assertThat(find("objects-source-text", JTextComponent.class).getText()).startsWith("program main;");
    }

    @Test
    void aNarrowWindowStillShowsAPairOfCardsAndTheirCodeOnRequest() {
        openExample("counter");
        for (int i = 0; i < 3; i++) {
            menu("window.zoom-in");
        }
        showStage(StageId.OBJECTS);
        JTable symbols = find("symbols:counter", JTable.class);
        assertThat(onEdt(() -> symbols.getVisibleRect().width)).isEqualTo(symbols.getWidth());
        assertThat(isShowing("code:main")).isFalse();
        click("objects.code");
        assertThat(rows("code:main")).contains("5 LDA ?counter.count");
    }

    @Test
    void aFixupThatNothingFillsIsRedAndSaysWhy() {
        openExample("counter");
        edit("counter.pp", "count, bump", "count");
        showStage(StageId.OBJECTS);
        JTable fixups = find("fixups:main", JTable.class);
        assertThat(onEdt(() -> fixups.prepareRenderer(fixups.getCellRenderer(1, 1), 1, 1)
                        .getForeground()))
                .isEqualTo(Look.palette().error());
        assertThat(find("reasons:main", JTextComponent.class).getText()).isEqualTo("'bump' is private to counter");
        assertThat(routes())
                .filteredOn(route -> route.to() == null)
                .extracting(route -> route.fixup().name())
                .containsExactly("bump");
    }

    @Test
    void manyObjectsWithNoSourceOpenAndAFixupLeadsToItsExport() {
        for (LinkInput input : MadeUpUnits.of(1, 40, 60)) {
            write(input.name() + ".ppo", FormatWriter.text(ObjectFile.of(input.unit())));
        }
        open(folder);
        runOnEdt(() -> context().selection().set(new Selection.Symbol("part30", "total")));
        showStage(StageId.OBJECTS);
        assertThat(onEdt(() -> context().builds().mark())).isEqualTo(Mark.READY);
        assertThat(onEdt(() -> strip().cards().size())).isLessThan(10);
        JTable fixups = focus(find("fixups:part30", JTable.class));
        int row = rows("fixups:part30").stream()
                .map(line -> line.split(" ")[0])
                .toList()
                .indexOf("part33");
        runOnEdt(() -> fixups.setRowSelectionInterval(row, row));
        press(Keys.plain(KeyEvent.VK_ENTER));
        JTable symbols = find("symbols:part33", JTable.class);
        assertThat(onEdt(() -> symbols.getVisibleRect().width)).isEqualTo(symbols.getWidth());
        assertThat(litRows(symbols)).hasSize(1);
    }

    private ObjectStrip strip() {
        return robot.finder().findByType(window.target(), ObjectStrip.class);
    }

    private List<FixupArrows.Route> routes() {
        return onEdt(() -> new FixupArrows(strip()).find());
    }

    private List<String> rows(String name) {
        JTable table = find(name, JTable.class);
        return onEdt(() -> IntStream.range(0, table.getRowCount())
                .mapToObj(row -> IntStream.range(0, table.getColumnCount())
                        .mapToObj(column -> table.getValueAt(row, column).toString())
                        .collect(Collectors.joining(" ")))
                .toList());
    }

    private List<Integer> litRows(JTable table) {
        return onEdt(() -> IntStream.range(0, table.getRowCount())
                .filter(row -> table.prepareRenderer(table.getCellRenderer(row, 0), row, 0)
                        .getBackground()
                        .equals(Look.palette().highlight()))
                .boxed()
                .toList());
    }

    private String tooltip(JTable table, int row) {
        return onEdt(() -> {
            Rectangle cell = table.getCellRect(row, 0, true);
            return table.getToolTipText(
                    new MouseEvent(table, MouseEvent.MOUSE_MOVED, 0, 0, cell.x + 2, cell.y + 2, 0, false));
        });
    }
}
