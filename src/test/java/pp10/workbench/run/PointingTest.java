package pp10.workbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import org.junit.jupiter.api.Test;
import pp10.workbench.code.CodeArea;

class PointingTest extends RunTestBase {
    @Test
    void aVariableTellsItsValueButAFieldOfTheSameNameDoesNot() {
        openFiles("main.pp", """
                program main;
                var count; box: record count: integer end;
                begin
                  count := 3;
                  box.count := 8;
                  write(count)
                end.
                """.replace("\n", "\r\n"));
        clickMargin(editor("main.pp"), 6);
        click("window.debug");
        awaitStatus("Paused at main.pp:6");
        assertThat(tooltipOn("count := 3")).contains("count = 3");
        assertThat(tooltipOn("count := 8")).isNull();
    }

    private String tooltipOn(String text) {
        CodeArea area = find("run-source", CodeArea.class);
        return onEdt(() -> {
            Rectangle2D at = area.boundsOf(area.getText().indexOf(text) + 1).orElseThrow();
            return area.getToolTipText(new MouseEvent(
                    area, MouseEvent.MOUSE_MOVED, 0, 0, (int) at.getX(), (int) at.getCenterY(), 0, false));
        });
    }
}
