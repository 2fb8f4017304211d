package pp10.workbench.run;

import java.awt.Graphics2D;
import java.awt.event.HierarchyEvent;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import pp10.debugger.Program;
import pp10.debugger.TraceEvent;
import pp10.debugger.TraceKind;
import pp10.source.Messages;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Style;

/** What the run did before this moment, as {@code pp10 run --trace} prints it. Choosing a line goes to its step. */
final class TracePanel {
    private final Messages messages;
    private final Runner runner;
    private final JPanel panel = new JPanel(new MigLayout("insets 2, gap 0 1, fill"));
    private final Set<TraceKind> kinds = EnumSet.of(TraceKind.CALLS, TraceKind.STORES);
    private final RowList list;
    private List<TraceEvent> events = List.of();

    TracePanel(Messages messages, Runner runner) {
        this.messages = messages;
        this.runner = runner;
        list = new RowList("trace", messages.text("run.trace"), this::paint);
        list.setTexts(row -> events.get(row)
                .text(runner.session().orElseThrow().program(), messages)
                .strip());
        list.onChoose(row -> {
            long step = events.get(row).step();
            runner.command(debugger -> debugger.goTo(step));
        });
        panel.add(Card.scroll(list), "span, push, grow, w 0:10, h 0:10, wrap");
        for (TraceKind kind : TraceKind.values()) {
            Command command = new Command(kind.label().key(), messages.text(kind.label()), () -> toggle(kind))
                    .selected(kinds.contains(kind));
            panel.add(Style.NOTE.on(Buttons.flat(Buttons.textToggle(command))), "split, wmin 0, h 24!, gapright 2");
        }
        // A trace takes a replay, so it is made only while someone is looking.
        panel.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                update();
            }
        });
        runner.changed().listen(changed -> update());
        update();
    }

    JComponent view() {
        return panel;
    }

    private void toggle(TraceKind kind) {
        if (!kinds.remove(kind)) {
            kinds.add(kind);
        }
        update();
    }

    private void update() {
        Session session = runner.session().orElse(null);
        List<TraceEvent> latest = List.of();
        if (session != null) {
            session.wantTrace(panel.isShowing() ? kinds : Set.of());
            // The old lines stay for the instant that the new ones take, so that the list does not flicker.
            boolean keeps = !kinds.isEmpty()
                    && session.moment().step() > 0
                    && session.progress().isEmpty();
            latest = session.trace().orElse(keeps ? events : List.of());
        }
        list.setEmptyText(session == null ? messages.text("run.why.no-run") : messages.text("run.trace.empty"));
        if (!latest.equals(events)) {
            events = latest;
            list.setRows(events.size());
            list.reveal(Math.max(0, events.size() - 1));
        }
    }

    private void paint(Graphics2D g, int row, int width, int height) {
        TraceEvent event = events.get(row);
        Program program = runner.session().orElseThrow().program();
        list.paintSelection(g, row, width, height);
        int digit = g.getFontMetrics().charWidth('0');
        int x = digit * (1 + Long.toString(events.get(events.size() - 1).step()).length());
        int end = Markers.text(
                g, program.image().instructionAt(event.pc()).opcode().name(), x + digit, height / 2, width);
        g.setColor(Look.palette().muted());
        Markers.textToTheLeft(g, Long.toString(event.step()), x, height / 2, x);
        g.setFont(Look.font());
        g.setColor(Look.palette().text());
        Markers.text(g, messages.text(event.what()), end + digit, height / 2, width - end - digit);
    }
}
