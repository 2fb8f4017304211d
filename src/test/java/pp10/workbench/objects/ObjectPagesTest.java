package pp10.workbench.objects;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;
import pp10.workbench.StageId;
import pp10.workbench.WindowTestBase;

class ObjectPagesTest extends WindowTestBase {
    @Test
    void theAssemblersPassesFillTheTableAndThenTheCode() {
        openSecondTab("assembly");
        assertThat(onEdt(find("count", JLabel.class)::getText)).isEqualTo("0 / 23");
        click("player.next");
        Component caption = find("caption", Component.class);
        await(
                "the first step",
                () -> caption.getAccessibleContext().getAccessibleName().startsWith("main.n lies in another unit"));
        click("player.end");
        assertThat(onEdt(() -> caption.getAccessibleContext().getAccessibleName()))
                .startsWith("Instruction 16 is RET");
    }

    @Test
    void eachMemberSaysWhyItWasTakenOrLeft() {
        openSecondTab("library");
        JTable table = find("members", JTable.class);
        assertThat(onEdt(() -> IntStream.range(0, table.getRowCount())
                        .mapToObj(row -> table.getValueAt(row, 1) + " " + table.getValueAt(row, 3))
                        .toList()))
                .containsExactly(
                        "fractions Taken: main imports reduce from it",
                        "numbers Taken: fractions imports gcd from it",
                        "dice Left: nothing imports from it");
    }

    private void openSecondTab(String example) {
        openExample(example);
        showStage(StageId.OBJECTS);
        JTabbedPane pages = find("object-pages", JTabbedPane.class);
        runOnEdt(() -> pages.setSelectedIndex(1));
    }
}
