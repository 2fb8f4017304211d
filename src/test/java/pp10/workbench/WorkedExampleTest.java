package pp10.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;
import pp10.workbench.run.RunTestBase;

/** The whole path, as a student first walks it. */
class WorkedExampleTest extends RunTestBase {
    @Test
    void fromAMistakeThroughTheLinkToTheAnswer() {
        openExample("counter");
        window.requireTitle(folder.getFileName() + " – PP10 Workbench");

        edit("main.pp", "step := 2", "step = 2");
        assertThat(cells("problems").get(0)).contains("':='", "main.pp:7:8", "syntax");
        shoot("edit");
        edit("main.pp", "step = 2", "step := 2");
        assertThat(cells("problems")).noneMatch(row -> row.contains("syntax"));

        showStage(StageId.OBJECTS);
        window.table("fixups:main").requireContents(new String[][] {
            {"counter", "count", "5"}, {"counter", "bump", "11"}, {"counter", "count", "13"}
        });
        JTable fixups = find("fixups:main", JTable.class);
        runOnEdt(() -> fixups.setRowSelectionInterval(0, 0));
        shoot("objects");

        runOnEdt(() -> context().settings().put("playback.speed", 6400));
        showStage(StageId.LINK);
        click("player.play");
        awaitText("count", "16 / 16");
        Component caption = find("caption", Component.class);
        await(
                "the end",
                () -> caption.getAccessibleContext().getAccessibleName().startsWith("Instruction 21 needs main.step"));
        shoot("link");

        click("window.debug");
        awaitText("step", "0");
        move("run.forward.instruction");
        move("run.forward.instruction");
        awaitText("run-caption", "LDA");
        click("run.forward.continue");
        answer("5");
        awaitConsole("5\n6\n");
        shoot("run");
    }

    /** For {@link Screenshots}, which walks the same path. */
    void shoot(String name) {}
}
