package pp10.workbench.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import org.junit.jupiter.api.Test;
import pp10.analysis.graph.Graph;
import pp10.workbench.Selection;
import pp10.workbench.StageId;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.EmptyState;
import pp10.workbench.ui.Keys;

class GraphWindowTest extends WindowTestBase {
    private GraphCanvas canvas;

    @Test
    void aClickSelectsANodeAndTheSelectionLightsOne() {
        openExample("counter");
        openGraphs();
        assertThat(names()).containsExactly("main", "counter");
        clickNode("counter", 1);
        assertThat(selection()).isEqualTo(new Selection.Line("counter", 1));

        click("graph.calls");
        clickNode("counter.bump", 1);
        assertThat(selection()).isEqualTo(new Selection.Symbol("counter", "bump"));
        select(new Selection.Line("main", 8));
        assertThat(lit()).isEqualTo("main");

        click("graph.flow");
        assertThat(lit()).isEqualTo("main:6");
        select(new Selection.Instruction("counter", 3));
        assertThat(names()).containsExactly("counter.bump:18");
        clickNode("counter.bump:18", 2);
        find("editor:counter.pp", CodeArea.class);
    }

    @Test
    void theKeyboardWalksTheGraphAndCopiesIt() throws Exception {
        openExample("counter");
        showStage(StageId.RUN);
        click("graph.open");
        canvas = focus(find("graph", GraphCanvas.class));
        press(Keys.menu(KeyEvent.VK_3));
        press(Keys.plain(KeyEvent.VK_DOWN));
        press(Keys.plain(KeyEvent.VK_DOWN));
        assertThat(selection()).isEqualTo(new Selection.Instruction("main", 5));
        press(Keys.plain(KeyEvent.VK_LEFT));
        assertThat(lit()).isEqualTo("main:0");

        JComboBox<?> chooser = find("graph:chooser", JComboBox.class);
        runOnEdt(() -> chooser.setSelectedItem("counter.bump"));
        settle();
        press(Keys.menu(KeyEvent.VK_C));
        assertThat((String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .startsWith("digraph \"counter.bump\" {")
                .contains("live in: main.step, count");

        int width = onEdt(() -> canvas.boundsOf(0).width);
        press(Keys.menu(KeyEvent.VK_EQUALS));
        assertThat(onEdt(() -> canvas.boundsOf(0).width)).isGreaterThan(width);
        // Nothing may have the focus by the time that the key is released.
        post(KeyEvent.KEY_PRESSED, 0, KeyEvent.VK_ESCAPE, KeyEvent.CHAR_UNDEFINED);
        await("the window to close", () -> !canvas.isShowing());
    }

    @Test
    void theGraphsFollowEditsAndAFailedLinkKeepsItsImports() {
        openExample("counter");
        openGraphs();
        edit("main.pp", "from counter", "from countre");
        assertThat(names()).containsExactly("main", "countre");
        click("graph.calls");
        find("graph:none", EmptyState.class);
        edit("main.pp", "from countre", "from counter");
        assertThat(isShowing("graph")).isTrue();
        assertThat(names()).containsExactly("main", "counter.bump");
    }

    @Test
    void aHugeGraphShowsTheNeighbourhoodOfTheSelection() {
        String chain = IntStream.range(1, 200)
                .mapToObj(i -> "procedure p" + i + "; begin p" + (i - 1) + " end;\n")
                .collect(Collectors.joining());
        openFiles("main.pp", "program main; procedure p0; begin end;\n" + chain + "begin p199 end.");
        openGraphs();
        click("graph.calls");
        select(new Selection.Symbol("main", "p100"));
        assertThat(onEdt(find("graph:partial", Banner.class)::text))
                .startsWith("Showing 60 of 201 nodes, around p100.");
        assertThat(lit()).isEqualTo("main.p100");
        assertThat(onEdt(() -> canvas.getVisibleRect().contains(canvas.boundsOf(indexOf("main.p100")))))
                .isTrue();
        clickNode("main.p70", 1);
        assertThat(names()).hasSize(60).contains("main.p50");
    }

    @Test
    void aCancelledLayoutGivesNoPicture() {
        Graph.Node node = new Graph.Node("a", "a", List.of(), new Graph.Subject("a", "", 0, List.of()), false);
        Graph loop = new Graph("loop", List.of(node), List.of(new Graph.Edge(0, 0, "again", false)));
        Font font = new Font(Font.DIALOG, Font.PLAIN, 12);
        Lettering lettering = new Lettering(font, font, font);
        assertThat(LayeredLayout.of(loop, lettering, () -> false)).isPresent();
        assertThat(LayeredLayout.of(loop, lettering, () -> true)).isEmpty();
    }

    private void openGraphs() {
        menu("graph.open");
        canvas = find("graph", GraphCanvas.class);
    }

    private List<String> names() {
        return onEdt(this::namesNow);
    }

    private List<String> namesNow() {
        return canvas.picture().orElseThrow().graph().nodes().stream()
                .map(Graph.Node::name)
                .toList();
    }

    private int indexOf(String name) {
        return namesNow().indexOf(name);
    }

    private String lit() {
        return onEdt(() -> canvas.litNode().map(Graph.Node::name).orElse(""));
    }

    private Selection selection() {
        return onEdt(() -> context().selection().get());
    }

    private void select(Selection selection) {
        runOnEdt(() -> context().selection().set(selection));
        settle();
    }

    private void clickNode(String name, int clicks) {
        runOnEdt(() -> {
            Rectangle box = canvas.boundsOf(indexOf(name));
            canvas.dispatchEvent(new MouseEvent(
                    canvas, MouseEvent.MOUSE_CLICKED, 0, 0, box.x + 12, box.y + 12, clicks, false, MouseEvent.BUTTON1));
        });
        settle();
    }
}
