package pp10.workbench.link;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JComponent;
import pp10.linker.LinkInput;
import pp10.scene.Box;
import pp10.scene.Column;
import pp10.scene.link.Part;
import pp10.workbench.StageId;
import pp10.workbench.WindowTestBase;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/** Opens the Link stage, and points at rows of its picture. */
abstract class LinkStageTestBase extends WindowTestBase {
    LinkCanvas canvas;
    LinkView view;

    final void openCounter() {
        openExample("counter");
        showLink();
    }

    /** At top speed, so that no test waits for a motion. */
    final void showLink() {
        runOnEdt(() -> context().settings().put("playback.speed", 6400));
        showStage(StageId.LINK);
        canvas = focus(find("link-picture", LinkCanvas.class));
        view = (LinkView) canvas.getParent().getParent();
    }

    /** Presses a key, and waits for the motion that it starts to end. */
    final void key(int code) {
        press(Keys.plain(code));
        still();
    }

    final void still() {
        await("the motion to end", () -> !view.playhead().isMoving());
    }

    final void goTo(double position) {
        runOnEdt(() -> view.playhead().jumpTo(position));
    }

    final double position() {
        return onEdt(() -> view.playhead().position().get());
    }

    /** What a drawing tells a screen reader. */
    final String words(String name) {
        JComponent drawing = find(name, JComponent.class);
        return onEdt(() -> drawing.getAccessibleContext().getAccessibleName());
    }

    final List<String> order() {
        return onEdt(() -> view.link().inputs().stream().map(LinkInput::name).toList());
    }

    /** The middle of a row of a unit's block; of its header, for row -1. */
    final Point at(Part part, int unit, int row) {
        return onEdt(() -> {
            Column column = canvas.column(part).orElseThrow();
            int block = part.blockOf(unit);
            Box box = row < 0 ? column.header(block, column.block(block)) : column.row(block, row);
            double scale = Look.scale() * canvas.viewed().scale(canvas.area());
            return new Point((int) ((box.x() + 60) * scale), (int) (box.middle() * scale));
        });
    }

    final void mouse(Component target, int id, Point point, int clicks) {
        int held = id == MouseEvent.MOUSE_RELEASED ? 0 : InputEvent.BUTTON1_DOWN_MASK;
        runOnEdt(() -> target.dispatchEvent(
                new MouseEvent(target, id, 0, held, point.x, point.y, clicks, false, MouseEvent.BUTTON1)));
        settle();
    }

    final void clickAt(Component target, Point point, int clicks) {
        mouse(target, MouseEvent.MOUSE_PRESSED, point, clicks);
        mouse(target, MouseEvent.MOUSE_RELEASED, point, clicks);
    }

    final String hover(Point point) {
        return onEdt(() -> canvas.getToolTipText(
                new MouseEvent(canvas, MouseEvent.MOUSE_MOVED, 0, 0, point.x, point.y, 0, false)));
    }
}
