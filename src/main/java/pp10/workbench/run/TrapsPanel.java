package pp10.workbench.run;

import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import pp10.debugger.Traps;
import pp10.debugger.breakpoints.Breakpoint;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/** Every breakpoint of the project, then the watchpoints of the run. */
final class TrapsPanel {
    private final Context context;
    private final Messages messages;
    private final Runner runner;
    private final BreakpointList breakpoints;
    private final RowList list;
    private final Command condition;
    private final Command remove;
    private List<Breakpoint> shown = List.of();
    private List<Traps.Watchpoint> watchpoints = List.of();

    TrapsPanel(Context context, Runner runner, BreakpointList breakpoints, Command removeAll) {
        this.context = context;
        this.messages = context.messages();
        this.runner = runner;
        this.breakpoints = breakpoints;
        list = new RowList("traps", messages.text("run.traps"), this::paint);
        list.setTexts(this::describe);
        list.setEmptyText(messages.text("run.traps.empty"));
        condition = new Command(
                messages,
                "run.condition",
                () -> selected().ifPresent(picked -> breakpoints.askCondition(list, List.of(picked), picked)));
        remove = new Command(messages, "run.traps.remove", this::removeSelected).keys(Keys.plain(KeyEvent.VK_DELETE));
        remove.bindIn(list, JComponent.WHEN_FOCUSED);
        Clicks.menu(list, list::selectAt, condition, remove, removeAll);
        list.onChoose(row -> selected().ifPresent(this::open));
        list.addListSelectionListener(event -> enable());
        runner.changed().listen(changed -> update());
        update();
    }

    JComponent view() {
        return Card.scroll(list);
    }

    private Optional<Breakpoint> selected() {
        int row = list.getSelectedIndex();
        return row >= 0 && row < shown.size() ? Optional.of(shown.get(row)) : Optional.empty();
    }

    private void open(Breakpoint breakpoint) {
        breakpoints.store().latestLine(breakpoint).stream()
                .filter(line -> line > 0)
                .forEach(line -> context.open(Place.ofLine(breakpoint.file(), line)));
    }

    private void removeSelected() {
        int row = list.getSelectedIndex();
        if (row < shown.size()) {
            breakpoints.change(all -> all.remove(List.of(shown.get(row))));
        } else {
            runner.toggle(watchpoints.get(row - shown.size()));
        }
    }

    private void update() {
        shown = breakpoints.store().present();
        watchpoints = runner.watchpoints();
        list.setRows(shown.size() + watchpoints.size());
        enable();
    }

    private void enable() {
        String none = messages.text("run.why.no-breakpoint");
        condition.disableBecause(selected().isPresent() ? null : none);
        remove.disableBecause(list.getSelectedIndex() >= 0 ? null : none);
    }

    private String describe(int row) {
        if (row >= shown.size()) {
            return messages.text(
                    "run.traps.watchpoint", watchpoints.get(row - shown.size()).name());
        }
        Breakpoint breakpoint = shown.get(row);
        String place = Place.ofLine(
                        breakpoint.file(),
                        breakpoints.store().latestLine(breakpoint).orElse(0))
                .toString();
        if (!breakpoint.isOnLine()) {
            place = place.isEmpty() ? "@" + breakpoint.instruction() : place + " +" + breakpoint.instruction();
        }
        String text = breakpoint.condition().isEmpty()
                ? place
                : messages.text("run.traps.when", place, breakpoint.condition());
        return isDead(breakpoint) ? messages.text("run.traps.dead", text) : text;
    }

    private boolean isDead(Breakpoint breakpoint) {
        return runner.session()
                .filter(session ->
                        session.program().addressesOf(breakpoint).findAny().isEmpty())
                .isPresent();
    }

    private void paint(Graphics2D g, int row, int width, int height) {
        list.paintSelection(g, row, width, height);
        int x = Look.scale(24);
        g.setFont(Look.font());
        Markers.text(g, describe(row), x, height / 2, width - x);
        if (row < shown.size()) {
            Markers.breakpoint(
                    g, x / 2.0, height / 2.0, !shown.get(row).condition().isEmpty(), isDead(shown.get(row)));
        } else {
            Icons.of("eye", 13, Palette::error).paintIcon(list, g, Look.scale(6), height / 2 - Look.scale(6));
        }
    }
}
