package pp10.workbench.link;

import java.awt.Cursor;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import pp10.linker.Link;
import pp10.object.Segment;
import pp10.object.UnitInfo;
import pp10.scene.Blocks;
import pp10.scene.Column;
import pp10.scene.link.Part;
import pp10.scene.link.Spot;
import pp10.scene.link.Viewing;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Selection;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;

/** What the mouse and the keys do in the picture of a link: select, scroll, and move a unit in the order. */
final class LinkGestures extends MouseAdapter {
    private static final double DRAG_THRESHOLD = 5;

    private final Context context;
    private final LinkCanvas canvas;
    private final LinkOrder order;
    private final IntConsumer goToStep;
    private final Runnable dropped;
    private final Command up;
    private final Command down;
    private Viewing.@Nullable Drag grip;
    private String gripped = "";
    private double grippedAt;

    LinkGestures(Context context, LinkCanvas canvas, LinkOrder order, IntConsumer goToStep, Runnable dropped) {
        this.context = context;
        this.canvas = canvas;
        this.order = order;
        this.goToStep = goToStep;
        this.dropped = dropped;
        Messages messages = context.messages();
        up = new Command(messages, "linking.move-up", () -> move(-1)).keys(Keys.alt(KeyEvent.VK_UP));
        down = new Command(messages, "linking.move-down", () -> move(1)).keys(Keys.alt(KeyEvent.VK_DOWN));
    }

    void install(JComponent view) {
        Messages messages = context.messages();
        List<Command> commands = List.of(
                new Command(messages, "linking.pick-previous", () -> pick(-1)).keys(Keys.shift(KeyEvent.VK_UP)),
                new Command(messages, "linking.pick-next", () -> pick(1)).keys(Keys.shift(KeyEvent.VK_DOWN)),
                new Command(messages, "linking.unfold", this::unfold).keys(Keys.plain(KeyEvent.VK_ENTER)),
                up,
                down);
        JPopupMenu menu = new JPopupMenu();
        for (Command command : commands) {
            command.bindIn(view, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
            menu.add(Buttons.menuItem(command));
        }
        menu.addSeparator();
        menu.add(Buttons.menuItem(order.keep));
        menu.add(Buttons.menuItem(order.restore));
        canvas.setComponentPopupMenu(menu);
        canvas.addMouseListener(this);
        canvas.addMouseMotionListener(this);
        canvas.addMouseWheelListener(this);
        order.changes().listen(unused -> enable());
        enable();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        boolean canDrag =
                up.isEnabled() && canvas.spotAt(event).filter(Spot::isHeader).isPresent();
        canvas.setCursor(canDrag ? Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR) : null);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        Spot spot = canvas.spotAt(event).orElse(null);
        if (!SwingUtilities.isLeftMouseButton(event)) {
            return;
        }
        if (spot == null) {
            canvas.pick("", false);
            context.selection().set(Selection.NONE);
        } else if (spot.isHeader()) {
            Column column = canvas.column(spot.part()).orElseThrow();
            int block = spot.part().blockOf(spot.unit());
            grip = new Viewing.Drag(
                    spot.part(),
                    spot.unit(),
                    column.header(block, column.block(block)).middle());
            gripped = canvas.link().unitName(spot.unit());
            grippedAt = canvas.heightOf(event);
        } else {
            select(spot, event.getClickCount() > 1);
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        double distance = canvas.heightOf(event) - grippedAt;
        if (grip != null && up.isEnabled() && (canvas.isDragging() || Math.abs(distance) > DRAG_THRESHOLD)) {
            canvas.pick(gripped, false);
            canvas.setDrag(grip);
            order.move(gripped, grip.from() + (int) Math.round(distance / Blocks.PITCH));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (canvas.isDragging()) {
            canvas.setDrag(null);
            dropped.run();
        } else if (grip != null) {
            // The column that was clicked stays where it is, under the mouse.
            canvas.scroll(grip.part(), 0);
            canvas.pick(gripped, canvas.picked() != grip.from() || !canvas.isUnfolded());
        }
        if (grip != null) {
            canvas.revealPicked();
        }
        grip = null;
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if ((event.getModifiersEx() & Keys.MENU) == 0) {
            canvas.partAt(event)
                    .ifPresent(part -> canvas.scroll(part, event.getPreciseWheelRotation() * 3 * Blocks.ROW));
        }
    }

    private void select(Spot spot, boolean goesToPatch) {
        Link link = canvas.link();
        UnitInfo unit = link.inputs().get(spot.unit()).unit().info();
        if (spot.segment() == Segment.DATA || spot.part() == Part.SYMBOLS) {
            context.selection()
                    .set(unit.symbolAt(spot.segment(), spot.offset())
                            .<Selection>map(symbol -> new Selection.Symbol(unit.name(), symbol.name()))
                            .orElse(new Selection.Cell(unit.name(), spot.offset())));
            return;
        }
        context.selection().set(new Selection.Instruction(unit.name(), spot.offset()));
        if (goesToPatch && !link.units().isEmpty()) {
            canvas.viewed()
                    .stepThatWrites(link.units().get(spot.unit()).codeBase() + spot.offset())
                    .ifPresent(goToStep);
        }
    }

    private void pick(int direction) {
        int count = canvas.link().inputs().size();
        int from = canvas.picked() < 0 && direction < 0 ? 0 : canvas.picked();
        canvas.pick(canvas.link().unitName(Math.floorMod(from + direction, count)), false);
        canvas.revealPicked();
    }

    private void unfold() {
        canvas.pick(canvas.link().unitName(Math.max(0, canvas.picked())), !canvas.isUnfolded());
        canvas.revealPicked();
    }

    /** With no unit picked, the one at the far end moves, so that the key always does something. */
    private void move(int direction) {
        if (canvas.picked() < 0) {
            pick(direction);
        }
        String unit = canvas.link().unitName(canvas.picked());
        order.move(unit, order.current().indexOf(unit) + direction);
    }

    private void enable() {
        up.disableBecause(order.obstacle());
        down.disableBecause(order.obstacle());
    }
}
