package pp10.workbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.ActionEvent;
import javax.swing.JTextArea;
import javax.swing.text.DefaultEditorKit;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Look;

class UnpaintedTextTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anArrowKeyThatComesBeforeThePaintingLeavesTheCaretAlone(boolean isConsole) {
        GuiActionRunner.execute(() -> {
            Look.apply(false, 100);
            JTextArea area = isConsole ? new ConsoleArea(line -> {}) : new CodeArea(CodeArea.document("", true));
            area.setText("abc");
            area.setCaretPosition(2);
            area.getActionMap()
                    .get(DefaultEditorKit.selectionForwardAction)
                    .actionPerformed(new ActionEvent(area, ActionEvent.ACTION_PERFORMED, null));
            assertThat(area.getCaretPosition()).isEqualTo(2);
        });
    }
}
