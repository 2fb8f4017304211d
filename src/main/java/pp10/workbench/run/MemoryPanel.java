package pp10.workbench.run;

import java.awt.BorderLayout;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import pp10.debugger.Moment;
import pp10.debugger.Traps;
import pp10.debugger.memory.CellText;
import pp10.debugger.memory.MemoryMap;
import pp10.debugger.memory.Part;
import pp10.debugger.memory.Row;
import pp10.object.type.Type;
import pp10.source.Messages;
import pp10.vm.Cell;
import pp10.vm.CellKind;
import pp10.vm.Heap;
import pp10.vm.Snapshot;
import pp10.workbench.Context;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Panes;
import pp10.workbench.ui.TextPrompt;

/** The card of the stack and memory, with what can be done to the selected cell. */
final class MemoryPanel {
    private final Messages messages;
    private final Runner runner;
    private final MemoryView view;
    private final Card card;
    private final Command writer;
    private final Command watchpoint;
    private final Command edit;
    private final Command follow;
    private final List<JButton> jumps = new ArrayList<>();
    private final JButton toHeap;

    MemoryPanel(Context context, Runner runner) {
        this.messages = context.messages();
        this.runner = runner;
        view = new MemoryView(context, runner);
        JPanel body = new JPanel(new BorderLayout());
        body.add(view);
        body.add(view.scrollBar(), BorderLayout.EAST);
        card = new Card(messages.text("run.memory"), body);

        writer = command("run.who-wrote", "history", KeyEvent.VK_W, this::findWriter);
        watchpoint = command("run.watchpoint", "eye", KeyEvent.VK_B, this::toggleWatchpoint);
        edit = command("run.edit-cell", "pencil", KeyEvent.VK_ENTER, this::edit);
        follow = command(
                "run.follow",
                "corner-down-right",
                KeyEvent.VK_RIGHT,
                (row, memory) -> row.target(memory).ifPresent(view::selectCell));
        Clicks.menu(view, view::selectAt, writer, watchpoint, edit, follow);
        Clicks.onDoubleClick(
                view,
                event -> Stream.of(follow, edit)
                        .filter(Command::isEnabled)
                        .findFirst()
                        .ifPresent(command -> command.actionPerformed(new ActionEvent(view, 0, command.id()))));

        addJump("run.memory.globals", state -> state.image().dataStart());
        addJump("run.memory.stack", Snapshot::sp);
        toHeap = addJump(
                "run.memory.heap",
                state -> runner.moment().orElseThrow().memory().highestCell());
        Stream.of(writer, watchpoint, edit).forEach(command -> card.addTool(Buttons.tool(command)));
        view.selection().onChange(row -> update());
        view.scrollBar().addHierarchyListener(event -> update());
        Resizes.listen(view, this::update);
        runner.changed().listen(changed -> update());
        update();
    }

    Card card() {
        return card;
    }

    /** Gives it the focus, with a cell selected for the keys to act on. */
    void enter() {
        Panes.enter(view);
        if (view.selection().get().isEmpty()) {
            runner.moment().ifPresent(moment -> view.selectCell(moment.state().sp()));
        }
    }

    private Command command(String id, String icon, int key, BiConsumer<Row, MemoryMap> work) {
        Command command = new Command(
                        messages,
                        id,
                        () -> view.selection()
                                .get()
                                .ifPresent(
                                        row -> runner.moment().ifPresent(moment -> work.accept(row, moment.memory()))))
                .icon(icon)
                .keys(Keys.plain(key));
        command.bindIn(view, JComponent.WHEN_FOCUSED);
        return command;
    }

    private JButton addJump(String id, ToLongFunction<Snapshot> address) {
        Command jump = new Command(
                messages,
                id,
                () -> runner.moment().ifPresent(moment -> view.reveal(address.applyAsLong(moment.state()))));
        JButton button = Buttons.link(jump);
        card.addTool(button);
        jumps.add(button);
        return button;
    }

    private void findWriter(Row row, MemoryMap memory) {
        String name = nameOf(row, memory);
        runner.command(debugger -> debugger.findWriter(row.cells(memory), name));
    }

    private void toggleWatchpoint(Row row, MemoryMap memory) {
        runner.toggle(new Traps.Watchpoint(nameOf(row, memory), row.cells(memory)));
    }

    private void edit(Row row, MemoryMap memory) {
        Cell old = row.cell(memory).orElseThrow();
        Type type = row.node().type();
        String name = nameOf(row, memory);
        String initial = old.kind() == CellKind.UNDEFINED ? "" : CellText.of(old, type);
        new TextPrompt(view, messages, messages.text("run.edit.title", name), messages.text("run.edit.hint"), initial)
                .forExpression()
                .open(
                        messages.text("run.accept"),
                        text -> CellText.parse(text, old, type, memory).isPresent()
                                ? Optional.empty()
                                : Optional.of(CellText.expected(old, type)),
                        text -> CellText.parse(text, old, type, memory)
                                .ifPresent(cell -> runner.command(debugger ->
                                        debugger.edit(row.cells(memory).first(), cell, name))));
    }

    private String nameOf(Row row, MemoryMap memory) {
        Part part = row.part();
        boolean isNamed = part != null && !part.name().isEmpty();
        return isNamed ? messages.text(row.label(memory)) : messages.text("step.cell", row.address());
    }

    private void update() {
        Row row = view.selection().get().orElse(null);
        Moment moment = runner.moment().orElse(null);
        String none = row == null || moment == null ? messages.text("run.why.no-cell") : null;
        String moving =
                runner.session().flatMap(Session::progress).isPresent() ? messages.text("run.why.running") : none;
        writer.disableBecause(moving);
        watchpoint.disableBecause(none);
        if (row == null || moment == null || moving != null) {
            edit.disableBecause(moving);
            follow.disableBecause(moving);
        } else {
            edit.disableBecause(row.cell(moment.memory()).isPresent() ? null : messages.text("run.why.not-a-cell"));
            follow.disableBecause(
                    row.target(moment.memory()).isPresent() ? null : messages.text("run.why.not-an-address"));
        }
        // There is nowhere to jump to while all of memory is in sight.
        boolean scrolls = moment != null && view.scrollBar().isVisible();
        boolean hasRoom = view.getWidth() >= Look.scale(340);
        jumps.forEach(jump -> jump.setVisible(scrolls && hasRoom));
        toHeap.setVisible(scrolls
                && hasRoom
                && moment != null
                && Heap.isHeap(moment.memory().highestCell()));
        card.setNote(scrolls || !hasRoom || moment == null ? "" : messages.text("run.memory.note"));
    }
}
