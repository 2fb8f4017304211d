package pp10.workbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import javax.swing.AbstractButton;
import javax.swing.JList;
import javax.swing.JSlider;
import javax.swing.JTabbedPane;
import org.junit.jupiter.api.Test;
import pp10.cli.Shell;
import pp10.debugger.Run;
import pp10.workbench.Selection;
import pp10.workbench.StageId;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

class SteppingTest extends RunTestBase {
    @Test
    void theWorkedExampleStepsTakesFiveAndPrintsSix() {
        openExample("counter");
        click("window.debug");
        awaitText("run-caption", "Nothing has run yet");
        AbstractButton back = find("run.backward.instruction", AbstractButton.class);
        String tooltip = onEdt(() -> back.getToolTipText());
        assertThat(tooltip).contains("at its start");
        move("run.forward.instruction");
        awaitText("run-caption", "INT moves SP over the 4 cells of the globals, to 3.");
        assertThat(visibleRows()).containsExactly("n", "step", "calls", "count");
        press(Keys.plain(KeyEvent.VK_F6));
        awaitText("run-caption", "LDA pushes the address 0 (n).");
        click("run.forward.instruction");
        answer("5");
        awaitText("run-caption", "INN reads 5 into n (cell 0).");
        click("run.forward.continue");
        awaitConsole("5\n6\n");
        awaitStatus("Finished, after 64 instructions");

        click("run.backward.continue");
        awaitConsole("");
        click("run.forward.continue");
        awaitConsole("5\n6\n");
        click("run.restart");
        awaitText("step", "step 0 of 0");
        click("run.stop");
        awaitStatus("Not running");
    }

    @Test
    void eachMoveHasItsReverse() {
        openFactorial();
        CodeArea editor = editor("maths.pp");
        runOnEdt(() -> editor.setCaretPosition(editor.spanOfLine(12).start()));
        menu("run.to-cursor");
        answer("3");
        awaitStatus("Paused at maths.pp:12");
        long start = step();
        assertThat(onEdt(find("run-source", CodeArea.class).getAccessibleContext()::getAccessibleDescription))
                .isEqualTo("calls = 1, n = 3");

        move("run.forward.over");
        awaitStatus("Paused at maths.pp:13");
        move("run.backward.over");
        assertThat(step()).isEqualTo(start);
        move("run.forward.into");
        showTab("Calls");
        awaitText(
                "calls", text -> text.matches("fact\\(2\\)  maths.pp:\\d+\nfact\\(3\\)  maths.pp:12\nmain  main.pp:7"));
        long entry = step();
        move("run.backward.into");
        assertThat(step()).isEqualTo(start);
        move("run.forward.into");
        move("run.backward.out");
        assertThat(step()).isEqualTo(entry - 1);
        move("run.forward.instruction");
        move("run.forward.out");
        awaitText("run-caption", "RET pops");
        move("run.backward.instruction");
        awaitText("run-caption", "LEV closes");

        CodeArea source = focus(find("run-source", CodeArea.class));
        runOnEdt(() -> source.setCaretPosition(source.spanOfLine(10).start()));
        menu("run.back-to-cursor");
        awaitStatus("Paused at maths.pp:10");

        JList<?> calls = find("calls", JList.class);
        runOnEdt(() -> calls.setSelectedIndex(3));
        awaitText("run-source", "program main");
    }

    @Test
    void theTimelineTheTraceAndSlowMotionMoveTheRun() {
        openFactorial();
        runWith("2");
        awaitStatus("Finished");
        JSlider timeline = find("timeline", JSlider.class);
        runOnEdt(() -> timeline.setValue(20));
        awaitText("step", "step 20 of");
        focus(timeline);
        press(Keys.plain(KeyEvent.VK_PAGE_DOWN));
        awaitText("step", "step 21 of");
        awaitConsole("k? 2\n");

        clickMargin(find("run-source", CodeArea.class), 10);
        click("run.slow-motion");
        JSlider pace = find("pace", JSlider.class);
        runOnEdt(() -> pace.setValue(pace.getMaximum()));
        await("slow motion to end", () -> !pace.isShowing());
        awaitStatus("Paused at maths.pp:10");

        showTab("Trace");
        awaitText("trace", "calls fact(1)");
        click("debug.trace.stores");
        awaitText("trace", text -> text.lines().count() == 2);
        JList<?> trace = focus(find("trace", JList.class));
        runOnEdt(() -> trace.setSelectedIndex(0));
        press(Keys.plain(KeyEvent.VK_ENTER));
        awaitStatus("Paused at main.pp:7");
    }

    @Test
    void aFaultExplainsItselfAndAnEditedCellGoesRoundIt() {
        openFiles("main.pp", "program main; var d;\nbegin\n  write(6 div d)\nend.");
        click("window.run");
        awaitStatus("Fault: division-by-zero at main.pp:3");
        awaitText("run-caption", "DIV cannot run: 6 is divided by zero.");
        assertThat(isShowing("run.explain")).isTrue();
        move("run.backward.into");
        clickCell("d");
        click("run.edit-cell");
        answerPrompt("2");
        awaitText("run-notice", "You changed d.");
        click("run.forward.continue");
        awaitConsole("3\n");
    }

    @Test
    void aPlantedBugIsFoundBackwardFromItsOutput() {
        openFiles(
                "main.pp",
                "program main;\nimport from sums : sum;\nbegin\n  write(sum(3))\nend.",
                "sums.pp",
                """
                module sums; import from powers : square; export : sum;
                function sum(n: integer): integer;
                begin
                  if n = 0 then sum := 0
                  else sum := sum(n - 1) + square(n)
                end;
                """,
                "powers.pp",
                "module powers; export : square;\nfunction square(n: integer): integer;\nbegin\n  square := n + n\nend;");
        click("window.run");
        awaitConsole("12\n");
        move("run.who-printed");
        awaitStatus("Paused at main.pp:4");
        // Each answer selects the cell to ask about next: the value printed, then the sum that was stored in it.
        move("run.who-wrote");
        move("run.who-wrote");
        awaitStatus("Paused at sums.pp:5");
        // Of the sum's operands, it is square(3) that is not 9.
        clickCell("integer");
        move("run.who-wrote");
        move("run.who-wrote");
        awaitStatus("Paused at powers.pp:4");
        move("run.forward.instruction");
        awaitText("run-caption", "ADD computes 3 + 3, and pushes 6.");
    }

    @Test
    void aDeepStackAndAHugeArrayScrollAndUnfold() {
        openFiles("main.pp", """
                program main; var big: array[1..1000000] of integer; d: integer;
                procedure down(n: integer);
                begin if n > 0 then down(n - 1) else big[2] := 1 div d end;
                begin down(100000) end.
                """);
        click("window.run");
        awaitStatus("Fault");
        assertThat(visibleRows()).contains("saved FP", "integer").doesNotContain("big");
        click("run.memory.globals");
        clickCell("big");
        assertThat(visibleRows()).startsWith("big", "big[1]", "big[2]");
        assertThat(onEdt(() -> context().selection().get())).isEqualTo(new Selection.Cell("main", 0));
        click("run.memory.stack");
        clickCell("address");
        focus(find("memory", MemoryView.class));
        press(Keys.plain(KeyEvent.VK_RIGHT));
        assertThat(visibleRows()).startsWith("big[2]");
    }

    @Test
    void aLongSearchShowsItsProgressAndCanBeCancelled() {
        openFiles("main.pp", "program main; var first, i; begin first := 1; while true do i := 1 - i end.");
        click("window.run");
        awaitText(
                "step",
                text -> text.replaceAll(" of .*", "").replaceAll("\\D", "").length() > 8);
        click("run.forward.continue");
        awaitStatus("Paused");
        long paused = step();
        clickCell("first");
        AbstractButton cancel = robot.finder().findByName("run.cancel-search", AbstractButton.class, false);
        click("run.who-wrote");
        await("the search to be cancelled", () -> {
            boolean isOffered = cancel.isShowing();
            if (isOffered) {
                cancel.doClick(0);
            }
            return isOffered;
        });
        awaitStatus("Paused");
        assertThat(step()).isEqualTo(paused);
        move("run.backward.instruction");
        assertThat(step()).isEqualTo(paused - 1);
    }

    @Test
    void withNoRoomTheCardsTakeTurnsAndTheConsoleComesForwardToRead() {
        openFactorial();
        showStage(StageId.RUN);
        for (int i = 0; i < 5; i++) {
            menu("window.zoom-in");
        }
        find("run-cards", JTabbedPane.class);
        runWith("3");
        awaitConsole("k? 3\n6\n3\n");
        assertThat(isShowing("code")).isFalse();
        menu("window.zoom-reset");
        awaitText("code", "HLT");
        assertThat(isShowing("run-source")).isTrue();
    }

    @Test
    void aStrippedProgramStepsWithAddressesForNames() {
        Shell shell = new Shell(folder).write("main.pp", Run.FACTORIAL_MAIN).write("maths.pp", Run.FACTORIAL_MATHS);
        shell.ok("link main.pp --strip -o main.ppx");
        shell.delete("main.pp", "maths.pp");
        open(folder.resolve("main.ppx"));
        runWith("3");
        awaitStatus("Finished");
        move("run.backward.over");
        awaitStatus("Paused at address");
        assertThat(isShowing("run-source")).isFalse();
    }

    @Test
    void aListingStepsAndTakesABreakpointOnAnInstruction() {
        open(write("count.pcode", "INT 1\nLDI 7\nPRN\nHLT\n"));
        click("window.debug");
        awaitText("code", "0 INT 1\n1 LDI 7");
        clickAt(find("code", JList.class), 10, Look.scale(RowList.ROW_HEIGHT) * 5 / 2);
        click("run.forward.continue");
        awaitStatus("Paused at count.pcode:3");
        click("run.forward.over");
        awaitConsole("7\n");
    }
}
