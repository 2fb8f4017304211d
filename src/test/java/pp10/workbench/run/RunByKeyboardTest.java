package pp10.workbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/** Getting about the Run stage, and out of it, with no mouse. */
class RunByKeyboardTest extends RunTestBase {
    @Test
    void oneKeyGoesRoundThePanesAndAnotherToTheStack() {
        openFactorial();
        click("window.debug");
        awaitStatus("Paused");
        awaitFocus("timeline");
        List<String> visited = new ArrayList<>();
        do {
            String before = onEdt(RunByKeyboardTest::focused);
            press(Keys.menu(KeyEvent.VK_J));
            await("the focus to leave " + before, () -> !List.of(before, "").contains(focused()));
            visited.add(onEdt(RunByKeyboardTest::focused));
        } while (!visited.contains("timeline") && visited.size() < 20);
        assertThat(visited)
                .containsSubsequence("run-source", "console", "memory", "files", "timeline")
                .hasSize(7);
        press(Keys.menuShift(KeyEvent.VK_J));
        awaitFocus("files");

        editor("main.pp");
        press(Keys.control(KeyEvent.VK_M));
        awaitFocus("memory");
    }

    @Test
    void aFaultInAModuleIsOneKeyFromItsLineInTheEditor() {
        openFiles(
                "main.pp",
                "program main; import from m : p; begin p end.",
                "m.pp",
                "module m; export : p; var zero;\nprocedure p;\nbegin\n  write(1 div zero)\nend;");
        click("window.run");
        awaitText("run-status", "division-by-zero");
        focus(find("run-source", CodeArea.class));
        press(Keys.menu(KeyEvent.VK_ENTER));
        assertThat(onEdt(find("editor:m.pp", CodeArea.class)::caretLine)).isEqualTo(4);
    }

    @Test
    void enterGoesToTheErrorThatStopsARun() {
        openFiles("main.pp", "program main;\nbegin\n  wrong\nend.");
        click("window.run");
        awaitFocus("window.stale.show");
        press(Keys.plain(KeyEvent.VK_ENTER));
        assertThat(onEdt(find("editor:main.pp", CodeArea.class)::caretLine)).isEqualTo(3);
    }

    @Test
    void theStackKeepsTheFocusAndItsWidthAsTheZoomRearrangesTheCards() {
        openFactorial();
        runOnEdt(() -> window.target().setSize(1366, 768));
        click("window.debug");
        awaitStatus("Paused");
        menu("run.memory");
        awaitFocus("memory");
        JComponent memory = find("memory", JComponent.class);
        for (int step = 1; step <= 6; step++) {
            menu("window.zoom-in");
            awaitFocus("memory");
            await(
                    "room for a row at step " + step,
                    () -> memory.getWidth() >= Look.scale(170) && memory.getHeight() >= Look.scale(21));
        }
    }

    @Test
    void theTimelineGetsTheFocusWhenTheConsolesTurnEnds() {
        openFiles("main.pp", "program main; var n; begin read(n); write(1 div n) end.");
        runOnEdt(() -> window.target().setSize(1366, 768));
        for (int step = 1; step <= 4; step++) {
            menu("window.zoom-in");
        }
        click("window.run");
        find("run-cards", JComponent.class);
        answer("0");
        awaitText("run-status", "division-by-zero");
        awaitFocus("timeline");
    }

    private void awaitFocus(String name) {
        await(name + " to have the focus", () -> focused().equals(name));
    }

    private static String focused() {
        return Optional.ofNullable(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())
                .map(owner -> Objects.toString(owner.getName(), owner.getClass().getName()))
                .orElse("");
    }
}
