package pp10.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.util.Locale;
import javax.swing.JFrame;
import javax.swing.JMenu;
import org.junit.jupiter.api.Test;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Banner;

/** At 300 % on a laptop, a student can still edit, and read every menu. */
class HighZoomTest extends WindowTestBase {
    @Test
    void theCaretsLineAndEveryMenuStayOnTheScreen() {
        write("main.pp", "program main;\nbegin\n" + "writeln;\n".repeat(40) + "end.");
        open(folder, Locale.FRENCH);
        runOnEdt(() -> window.target().setSize(1366, 768));
        CodeArea area = editor("main.pp");
        runOnEdt(() -> area.setCaretPosition(area.spanOfLine(12).start()));
        for (int step = 1; step <= 7; step++) {
            menu("window.zoom-in");
            await(
                    "the caret's line at step " + step,
                    () -> area.getVisibleRect()
                            .intersects(area.boundsOf(area.getCaretPosition()).orElseThrow()));
        }
        menu("tests.run");
        find("notice", Banner.class);
        await("a line under the banner", () -> area.getVisibleRect().height >= area.getLineHeight());

        for (Component title : ((JFrame) window.target()).getJMenuBar().getComponents()) {
            JMenu menu = (JMenu) title;
            runOnEdt(() -> menu.setSelected(true));
            assertThat(onEdt(() -> menu.getPopupMenu().getPreferredSize().width))
                    .as(menu.getText())
                    .isLessThan(1366);
            runOnEdt(() -> menu.setSelected(false));
        }
    }

    @Test
    void theTreeGivesWayToALaterStageUnlessItIsAskedFor() {
        openFiles("main.pp", "program main; begin end.");
        runOnEdt(() -> window.target().setSize(1366, 768));
        for (int step = 1; step <= 5; step++) {
            menu("window.zoom-in");
        }
        assertThat(isShowing("files")).isTrue();
        showStage(StageId.RUN);
        assertThat(isShowing("files")).isFalse();
        menu("window.show-tree");
        showStage(StageId.LINK);
        assertThat(isShowing("files")).isTrue();
    }
}
