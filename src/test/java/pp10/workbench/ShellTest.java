package pp10.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Keys;

class ShellTest extends WindowTestBase {
    @Test
    void aFileOpensWithTheCaretInItsEditor() {
        copyExample("counter");
        open(folder.resolve("counter.pp"));
        assertThat(window.target().getTitle()).isEqualTo("project – PP10 Workbench");
        CodeArea area = find("editor:counter.pp", CodeArea.class);
        await("the focus", area::isFocusOwner);
        type("{ é }");
        press(Keys.menu(KeyEvent.VK_S));
        assertThat(folder.resolve("counter.pp")).content(StandardCharsets.UTF_8).startsWith("{ é }module counter;");
    }

    @Test
    void theStageKeysWorkOnQwertyAndAzerty() {
        openExample("counter");
        editor("main.pp");
        press(Keys.menu(KeyEvent.VK_3));
        assertThat(onEdt(() -> context().stage().get())).isEqualTo(StageId.LINK);
        press(Keys.menu(KeyEvent.VK_AMPERSAND));
        assertThat(onEdt(() -> context().stage().get())).isEqualTo(StageId.EDIT);
        window.toggleButton(StageId.OBJECTS.key()).click();
        await("Objects", () -> context().stage().get() == StageId.OBJECTS);
    }
}
