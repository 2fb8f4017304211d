package pp10.workbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import javax.swing.AbstractButton;
import javax.swing.JFileChooser;
import javax.swing.JTextArea;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.debugger.Transcript;
import pp10.workbench.ui.Keys;

class ConsoleTest extends RunTestBase {
    @Test
    void aMistypedNumberIsTypedAgainAndOutputCannotBeEdited() {
        openFactorial();
        runWith("très");
        awaitText("run-caption", "Type it again: the program wants an integer, but the input has 'très'.");
        press(Keys.plain(KeyEvent.VK_BACK_SPACE));
        JTextArea console = find("console", JTextArea.class);
        runOnEdt(() -> console.setCaretPosition(0));
        type("3\n");
        awaitConsole("k? très\n3\n6\n3\n");
    }

    @Test
    void pastedLinesAreReadInTurnAndTheInputCanBeEnded() {
        openFiles("main.pp", "program main; var n; begin while true do begin read(n); write(2 * n) end end.");
        click("window.run");
        awaitStatus("Waiting for input");
        JTextArea console = find("console", JTextArea.class);
        runOnEdt(() -> console.replaceSelection("1\n2\n3"));
        awaitConsole("1\n2\n2\n4\n3");
        click("run.end-input");
        awaitStatus("Fault: end-of-input");
        awaitConsole("1\n2\n2\n4\n3\n6\n");
    }

    @Test
    void theRestOfTheInputCanComeFromAFile() {
        Path file = write("numbers.in", "\uFEFF2\r\n3");
        openFiles("main.pp", "program main; var a, b, c; begin read(a, b, c); writeln(' = ', a + b + c) end.");
        runWith("1");
        awaitText("run-caption", "wants to read");
        AbstractButton fromFile = find("run.input-file", AbstractButton.class);
        EventQueue.invokeLater(fromFile::doClick);
        JFileChooser chooser = JFileChooserFinder.findFileChooser()
                .withTimeout(40_000)
                .using(robot)
                .target();
        runOnEdt(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
        awaitConsole("1\n2\n3 = 6\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"write(i)", "write(i:9)"})
    void aFloodCanBePausedAndStoppedAndLeavesBoundedText(String statement) {
        openFiles("main.pp", "program main; var i; begin while true do begin i := i + 1; " + statement + " end end.");
        click("window.run");
        awaitText("console", "earlier output is left out");
        awaitText(
                "step",
                text -> text.replaceAll(" of .*", "").replaceAll("\\D", "").length() > 6);
        click("run.forward.continue");
        awaitStatus("Paused at main.pp:1");
        assertThat(text("console").length()).isLessThan(2 * Transcript.MAX_CHARS);

        click("run.forward.continue");
        awaitStatus("Running");
        click("run.stop");
        awaitStatus("Not running");
        assertThat(text("console")).startsWith("[earlier output");
        await(
                "the debugger's thread to end",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName().equals("debugger")));
    }
}
