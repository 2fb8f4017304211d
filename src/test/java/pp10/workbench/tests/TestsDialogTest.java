package pp10.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;
import pp10.workbench.WindowTestBase;
import pp10.workbench.ui.Banner;

class TestsDialogTest extends WindowTestBase {
    @Test
    void aFailingTestShowsItsDifferenceAndIsDebuggedWithItsInput() {
        openExample("sum");
        edit("sum.pp", "b := a + b", "b := a * 2 + b");
        menu("tests.run");
        JLabel total = find("tests-total", JLabel.class);
        await("the verdicts", () -> total.getText().equals("1 of 2 passed"));
        settle();
        assertThat(text("tests-reason")).isEqualTo("line 1: expected '12', but got '24'");
        assertThat(text("theirs")).isEqualTo("24");

        click("tests.debug");
        JTextComponent console = find("console", JTextComponent.class);
        settle();
        menu("run.forward.continue");
        await("the wrong sum", () -> console.getText().endsWith("24\n"));
    }

    @Test
    void theWindowStopsSayingThatThereAreNoTestsOnceSomeRun() {
        openFiles("p.pp", "program p; begin write(1) end.");
        menu("tests.run");
        assertThat(onEdt(find("notice", Banner.class)::text)).contains("no tests");
        write("tests/one.out", "1");
        menu("tests.run");
        find("tests-total", JLabel.class);
        assertThat(isShowing("notice")).isFalse();
    }

    private String text(String name) {
        return onEdt(find(name, JTextComponent.class)::getText);
    }
}
