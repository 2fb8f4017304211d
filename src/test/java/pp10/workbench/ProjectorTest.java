package pp10.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.scene.CodeRow;
import pp10.workbench.ui.Look;

/** Nothing is cut off on a projector of 1280 by 720. */
class ProjectorTest extends WindowTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"en", "fr"})
    void tabsAndControlsFitAsTheZoomGrows(String language) {
        openCounter(Locale.forLanguageTag(language));
        zoomIn(2);
        showStage(StageId.RUN);
        JTabbedPane tabs = find("run-tabs", JTabbedPane.class);
        for (int i = 0; i < 4; i++) {
            int chosen = i;
            runOnEdt(() -> tabs.setSelectedIndex(chosen));
            await(
                    "every tab to fit",
                    () -> tabs.getBoundsAt(0).x >= 0 && tabs.getBoundsAt(3).getMaxX() <= tabs.getWidth());
        }

        // The tree is asked for, so it stays and leaves the least room.
        menu("tree.focus");
        showStage(StageId.LINK);
        Container controls = find("linking.export", JComponent.class).getParent();
        for (int steps : List.of(3, 2)) {
            zoomIn(steps);
            await(
                    "every control to fit",
                    () -> SwingUtilities.convertPoint(controls, controls.getWidth(), 0, window.target()).x <= 1280
                            && Stream.of(controls.getComponents())
                                    .filter(Component::isVisible)
                                    .allMatch(control -> control.getBounds().getMaxX() <= controls.getWidth()));
            // Only at 300 % is Export left to the Link menu.
            assertThat(isShowing("linking.export")).isEqualTo(steps == 3);
        }
    }

    @Test
    void theHolesOfTheWorkedExampleAreWhole() {
        openCounter(Locale.ENGLISH);
        showStage(StageId.OBJECTS);
        JTable code = find("code:main", JTable.class);
        assertThat(onEdt(() -> (double) code.getWidth() / Look.scale()))
                .isGreaterThanOrEqualTo(CodeRow.widthForHole("?counter.count".length(), 2));
    }

    private void openCounter(Locale language) {
        copyExample("counter");
        open(folder, language);
        runOnEdt(() -> {
            window.target().setSize(1280, 720);
            window.target().validate();
        });
        settle();
    }

    private void zoomIn(int steps) {
        for (int i = 0; i < steps; i++) {
            menu("window.zoom-in");
        }
    }
}
