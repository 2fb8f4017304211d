package pp10.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JList;
import javax.swing.text.DefaultCaret;
import org.junit.jupiter.api.Test;
import pp10.workbench.code.CodeArea;

class LeakTest extends WindowTestBase {
    @Test
    void theCaretOfAClosedWindowStopsBlinking() {
        openFiles("main.pp", "program main; begin end.");
        CodeArea area = editor("main.pp");
        DefaultCaret caret = (DefaultCaret) area.getCaret();
        await("the caret to blink", caret::isActive);
        crash();
        assertThat(onEdt(caret::isActive)).isFalse();
    }

    @Test
    void aProjectThatWasClosedLeavesMemory() throws IOException {
        openExample("counter");
        WeakReference<Context> first = new WeakReference<>(onEdt(this::context));
        editor("main.pp");
        menu("assist.complete");
        find("completions", JList.class);
        showStage(StageId.RUN);
        menu("run.forward.instruction");
        menu("graph.open");

        Path other = Files.createDirectory(temp.resolve("other"));
        openInSameWindow(Files.writeString(other.resolve("p.pp"), "program p; begin end."));
        menu("window.zoom-in");
        menu("window.zoom-reset");
        editor("p.pp");
        await("the first project to be collected", () -> {
            System.gc();
            return first.get() == null;
        });
    }
}
