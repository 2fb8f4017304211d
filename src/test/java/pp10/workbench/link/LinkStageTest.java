package pp10.workbench.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;
import pp10.linker.LinkInput;
import pp10.linker.LinkStep;
import pp10.object.ObjectFile;
import pp10.object.Segment;
import pp10.object.format.FormatWriter;
import pp10.scene.Column;
import pp10.scene.link.MadeUpUnits;
import pp10.scene.link.Part;
import pp10.workbench.Selection;
import pp10.workbench.StageId;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Keys;

class LinkStageTest extends LinkStageTestBase {
    @Test
    void aSelectionMadeElsewhereComesIntoViewUntilTheNextStep() {
        openExample("calculator");
        showLink();
        key(KeyEvent.VK_END);
        showStage(StageId.OBJECTS);
        runOnEdt(() -> context().selection().set(new Selection.Instruction("parser", 70)));
        showStage(StageId.LINK);
        int unit = order().indexOf("parser");
        await(
                "the row in the code",
                () -> canvas.column(Part.CODE).orElseThrow().shows(unit + 1, 70));
        assertThat(onEdt(() -> canvas.column(Part.OBJECTS).orElseThrow().shows(unit, 71)))
                .isTrue();
        key(KeyEvent.VK_PAGE_UP);
        assertThat(onEdt(() -> canvas.column(Part.CODE).orElseThrow().shows(unit + 1, 70)))
                .isFalse();
    }

    @Test
    void aSkipBringsItsInstructionBackIntoView() {
        openExample("calculator");
        showLink();
        key(KeyEvent.VK_END);
        LinkStep.Patch last =
                (LinkStep.Patch) view.link().steps().get(view.link().steps().size() - 1);
        int block = Part.CODE.blockOf(last.unit());
        int row = last.address() - view.link().units().get(last.unit()).base(Segment.CODE);
        runOnEdt(() -> {
            canvas.pick("parser", true);
            canvas.scroll(Part.CODE, -100_000);
        });
        assertThat(code().shows(block, row)).isFalse();
        key(KeyEvent.VK_S);
        assertThat(code().shows(block, row)).isTrue();
    }

    @Test
    void aClickerRunsTheQuizBothWaysAndNoQuestionCountsTwice() {
        openCounter();
        click("linking.quiz");
        still();
        key(KeyEvent.VK_PAGE_DOWN);
        assertThat(words("caption")).endsWith("its data base is 0.");
        key(KeyEvent.VK_PAGE_DOWN);
        assertThat(words("caption")).isEqualTo("What is the data base of counter?");
        key(KeyEvent.VK_PAGE_UP);
        assertThat(words("caption")).isEqualTo("What is the data base of main?");
        key(KeyEvent.VK_PAGE_DOWN);
        assertThat(onEdt(find("score", JLabel.class)::getText)).isEqualTo("Score 0 / 1");
    }

    @Test
    void theBannerOfASkippedPatchRunsTheProgram() {
        openCounter();
        goTo(11);
        key(KeyEvent.VK_S);
        click("linking.run-broken");
        await("the Run stage", () -> context().stage().get() == StageId.RUN);
    }

    @Test
    void keysButtonsPhasesAndTheScrubberDriveTheLink() {
        openCounter();
        key(KeyEvent.VK_PAGE_DOWN);
        key(KeyEvent.VK_RIGHT);
        assertThat(words("caption")).contains("data base is 2");
        key(KeyEvent.VK_PAGE_UP);
        assertThat(position()).isEqualTo(1);
        press(Keys.shift(KeyEvent.VK_RIGHT));
        still();
        assertThat(words("caption")).contains("code base is 1");
        JComponent phases = find("phases", JComponent.class);
        clickAt(phases, new Point(phases.getWidth() * 5 / 8, 10), 1);
        still();
        assertThat(words("caption")).startsWith("INT 4");
        key(KeyEvent.VK_SPACE);
        assertThat(find("count", JLabel.class).getText()).isEqualTo("16 / 16");
        click("player.back");
        still();
        assertThat(position()).isEqualTo(15);
        JSlider scrubber = find("scrubber", JSlider.class);
        runOnEdt(() -> scrubber.setValue(scrubber.getMaximum() * 25 / 32));
        assertThat(position()).isEqualTo(12.5);
        assertThat(words("caption")).endsWith("1 + 2 = 3.");
        key(KeyEvent.VK_HOME);
        assertThat(scrubber.getValue()).isZero();
        click("player.speed");
        click("menu:player.motion");
        assertThat(onEdt(view.playhead()::hasMotion)).isFalse();
    }

    @Test
    void aClickSelectsAHoverTellsAndADoubleClickGoesToThePatch() {
        openCounter();
        goTo(5);
        assertThat(hover(at(Part.CODE, 0, 5)).lines())
                .containsExactly(
                        "counter.count", "In the object: data offset 1", "Linked: 1 + 2 = 3", "Loaded: 3 + 0 = 3");
        clickAt(canvas, at(Part.DATA, 1, 1), 1);
        assertThat(onEdt(() -> context().selection().get())).isEqualTo(new Selection.Symbol("counter", "count"));
        clickAt(canvas, at(Part.CODE, 0, 5), 2);
        still();
        assertThat(onEdt(() -> context().selection().get())).isEqualTo(new Selection.Instruction("main", 5));
        assertThat(words("caption")).startsWith("Instruction 6 needs counter.count");
    }

    @Test
    void aDraggedUnitChangesTheOrderOnlyUntilItIsKept() throws IOException {
        copyExample("counter");
        Path file = write("pp10.toml", "# mine\r\nmain = 'main.pp'\r\n");
        open(folder);
        showLink();
        goTo(2);
        Point header = at(Part.DATA, 1, -1);
        Point above = new Point(header.x, header.y - 30);
        mouse(canvas, MouseEvent.MOUSE_PRESSED, header, 1);
        mouse(canvas, MouseEvent.MOUSE_DRAGGED, above, 0);
        assertThat(order()).containsExactly("counter", "main");
        mouse(canvas, MouseEvent.MOUSE_RELEASED, above, 1);
        assertThat(words("caption")).contains("counter").endsWith("data base is 0.");
        assertThat(file).hasContent("# mine\r\nmain = 'main.pp'\r\n");

        press(Keys.alt(KeyEvent.VK_DOWN));
        assertThat(order()).containsExactly("main", "counter");
        assertThat(isShowing("reordered")).isFalse();
        press(Keys.alt(KeyEvent.VK_UP));
        click("linking.restore-order");
        assertThat(order()).containsExactly("main", "counter");

        press(Keys.shift(KeyEvent.VK_UP));
        press(Keys.alt(KeyEvent.VK_DOWN));
        click("linking.keep-order");
        assertThat(Files.readString(file))
                .isEqualTo("# mine\r\nmain = 'main.pp'\r\norder = [\"counter\", \"main\"]\r\n");
        assertThat(order()).containsExactly("counter", "main");
        assertThat(isShowing("reordered")).isFalse();
    }

    @Test
    void anEditKeepsThePlaceAndAFailingLinkEndsAtItsHole() {
        openCounter();
        goTo(13);
        edit("main.pp", "read(n);", "read(n); n := n + 1;");
        showLink();
        assertThat(words("caption")).startsWith("Instruction 20 needs counter.count");
        edit("main.pp", "begin", "begin begin");
        showLink();
        assertThat(isShowing("stale")).isTrue();
        assertThat(words("caption")).startsWith("Instruction 20 needs counter.count");
        edit("main.pp", "begin begin", "begin");
        edit("counter.pp", "count, bump", "count");
        showLink();
        key(KeyEvent.VK_END);
        assertThat(words("caption")).contains("needs counter.bump, and nothing can fill that hole");
        assertThat(find("linking.skip", AbstractButton.class).getToolTipText()).contains("The link fails");
    }

    @Test
    void aSkipOutlastsANewOrderButNotAnEdit() {
        openCounter();
        assertThat(find("linking.skip", AbstractButton.class).isEnabled()).isFalse();
        goTo(6);
        key(KeyEvent.VK_S);
        assertThat(words("caption")).contains("Nothing breaks");
        press(Keys.alt(KeyEvent.VK_DOWN));
        assertThat(words("caption")).contains("cell 0 (counter.calls) instead of 2 (main.n)");
        assertThat(find("skipped", Banner.class).text()).contains("instruction 10");
        click("linking.skip");
        assertThat(isShowing("skipped")).isFalse();
        click("linking.skip");
        edit("main.pp", "2;", "3;");
        showLink();
        assertThat(isShowing("skipped")).isFalse();
    }

    @Test
    void runMeetsTheHoleThatWasSkippedAndAHoverTellsAPausedValue() {
        openCounter();
        goTo(13);
        click("linking.skip");
        click("window.run");
        JLabel status = find("run-status", JLabel.class);
        await("the program to ask", () -> status.getText().startsWith("Waiting"));
        focus(find("console", JTextComponent.class));
        type("5\n");
        await("the fault", () -> status.getText().contains("unresolved-operand"));
        assertThat(find("skipped", Banner.class).text()).contains("instruction 14");
        showLink();
        assertThat(hover(at(Part.DATA, 1, 1))).endsWith("Value: 6");
    }

    @Test
    void theQuizScoresFirstTriesAndNamesTheWrongTerm() {
        openCounter();
        goTo(12);
        click("linking.quiz");
        focus(find("answer", JTextField.class));
        assertThat(words("caption")).contains("LDA ?counter.count");
        type("1 + 18\n");
        assertThat(words("feedback")).isEqualTo("The base is wrong: take the data base of counter.");
        key(KeyEvent.VK_DOWN);
        assertThat(position()).isEqualTo(12.25);
        assertThat(hover(at(Part.CODE, 0, 13))).isNull();
        type("3\n");
        assertThat(words("caption")).endsWith("1 + 2 = 3.");
        type("\n3\n\n");
        click("linking.quiz.reveal");
        type("\n1\n\n");
        assertThat(find("score", JLabel.class).getText()).isEqualTo("Score 2 / 4");
        assertThat(words("caption")).endsWith("2 of 4.");
        type("\n");
        assertThat(isShowing("player.play")).isTrue();
    }

    @Test
    void aLargeProjectScrollsAndUnfolds() {
        for (LinkInput input : MadeUpUnits.of(1, 30, 60)) {
            write(input.name() + ".ppo", FormatWriter.text(ObjectFile.of(input.unit())));
        }
        open(folder);
        showLink();
        goTo(61);
        clickAt(canvas, at(Part.CODE, 2, -1), 1);
        int rows = view.link().inputs().get(2).unit().code().size();
        assertThat(code().window(3).rows()).isEqualTo(rows);
        Point point = at(Part.CODE, 2, 0);
        runOnEdt(() -> canvas.dispatchEvent(new MouseWheelEvent(
                canvas,
                MouseEvent.MOUSE_WHEEL,
                0,
                0,
                point.x,
                point.y,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                3,
                2)));
        assertThat(code().pose().scroll()).isEqualTo(120);
        key(KeyEvent.VK_RIGHT);
        assertThat(code().window(3).rows()).isZero();
        assertThat(code().window(1).rows()).isPositive();
    }

    private Column code() {
        return onEdt(() -> canvas.column(Part.CODE).orElseThrow());
    }
}
