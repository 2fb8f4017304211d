package pp10.workbench.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import pp10.source.Span;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.files.Rewrite;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Edits;

class UndoTest extends WindowTestBase {
    /** Long enough to be rewritten in several pieces. */
    private static final String LONG = "program p; begin\n" + "write(1);\n".repeat(7000) + "end.";

    @Test
    void anUndoThatComesWhileTheLastIsUnderWayWaitsForIt() {
        openFiles("p.pp", LONG);
        CodeArea area = editor("p.pp");
        edit("p.pp", "begin", "BEGIN");
        replaceAll();
        runOnEdt(() -> {
            area.undoLastAction();
            area.undoLastAction();
        });
        settle();
        assertThat(textOf(area).equals(LONG)).isTrue();
        assertThat(isShowing("notice")).isFalse();
    }

    @Test
    void aKeyBetweenThePiecesOfAnEditIsKeptAndTheWindowSaysWhatIsLeft() {
        openFiles("p.pp", LONG);
        CodeArea area = editor("p.pp");
        AtomicBoolean isFirst = new AtomicBoolean(true);
        runOnEdt(() -> Edits.listen(area.getDocument(), edit -> {
            if (isFirst.getAndSet(false)) {
                EventQueue.invokeLater(() -> area.insert(" ", 0));
            }
        }));
        replaceAll();
        assertThat(textOf(area)).startsWith(" program p; begin\nwrite(1);").endsWith("write(2);\nend.");
        assertThat(onEdt(find("notice", Banner.class).getAccessibleContext()::getAccessibleName))
                .startsWith("Only some of the changes were made, because p.pp");
    }

    private void replaceAll() {
        menu("search.replace");
        fill("query", "1");
        fill("replacement", "2");
        click("search.replace-all");
    }

    @Test
    void undoGoesBackOverHundredsOfSteps() {
        openFiles("p.pp", "program p; begin end.");
        CodeArea area = editor("p.pp");
        runOnEdt(() -> {
            for (int i = 0; i < 300; i++) {
                Rewrite.apply(area, List.of(new Rewrite.Change(new Span(0, 0), "{ step }")));
            }
            while (area.canUndo()) {
                area.undoLastAction();
            }
        });
        assertThat(textOf("editor:p.pp")).isEqualTo("program p; begin end.");
    }
}
