package pp10.workbench.run;

import java.awt.event.KeyEvent;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import pp10.debugger.Moment;
import pp10.debugger.Program;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Mark;
import pp10.workbench.Menus;
import pp10.workbench.OpenEditor;
import pp10.workbench.Stage;
import pp10.workbench.StageId;
import pp10.workbench.graph.GraphWindow;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Panes;

/** Runs the program, and steps it both ways. Breakpoints are set here or in any editor. */
public final class RunStage implements Stage {
    private final Context context;
    private final BreakpointList breakpoints;
    private final Runner runner;
    private final Controls controls;
    private final GraphWindow graphs;
    private final Map<OpenEditor, BreakpointGutter> gutters = new HashMap<>();
    private final Command run;
    private final Command debug;
    private final Command toggle;
    private final Command condition;
    private final Command removeAll;
    private final Command editLine;
    private @Nullable RunView view;

    public RunStage(Context context) {
        this.context = context;
        Messages messages = context.messages();
        breakpoints = new BreakpointList(context);
        runner = new Runner(context, breakpoints);
        controls = new Controls(context, runner, this::cursor);
        graphs = new GraphWindow(context);
        run = new Command(messages, "window.run", () -> controls.start(Runner.Start.RUNNING))
                .icon("play")
                .keys(Keys.control(KeyEvent.VK_F5));
        debug = new Command(messages, "window.debug", () -> controls.start(Runner.Start.DEBUGGING))
                .icon("bug")
                .keys(Keys.plain(KeyEvent.VK_F5));
        toggle = new Command(
                        messages,
                        "run.toggle-breakpoint",
                        () -> atCursor(CodePanel::toggleBreakpoint, BreakpointGutter::toggle))
                .keys(Keys.menu(KeyEvent.VK_F9));
        condition = new Command(
                        messages,
                        "run.condition",
                        () -> atCursor(CodePanel::askCondition, BreakpointGutter::askCondition))
                .keys(Keys.menuShift(KeyEvent.VK_F9));
        removeAll = new Command(messages, "run.remove-breakpoints", () -> {
            runner.watchpoints().forEach(runner::toggle);
            breakpoints.change(all -> all.remove(all.all()));
        });
        editLine = new Command(
                        messages,
                        "run.edit-line",
                        () -> Objects.requireNonNull(view).source().caretPlace().ifPresent(context::open))
                .keys(Keys.menu(KeyEvent.VK_ENTER));
        context.editorOpened().listen(this::decorate);
        breakpoints.changed().listen(changed -> gutters.values().forEach(BreakpointGutter::refresh));
        context.stage().onChange(stage -> enable());
        context.frontEditor().onChange(editor -> enable());
        runner.changed().listen(changed -> enable());
        enable();
    }

    /** For other stages, which may follow the run or start one. */
    public Runner runner() {
        return runner;
    }

    /** For the stage bar's Run button. */
    public Command runCommand() {
        return run;
    }

    /** For the stage bar's Debug button. */
    public Command debugCommand() {
        return debug;
    }

    @Override
    public StageId id() {
        return StageId.RUN;
    }

    @Override
    public JComponent createView() {
        view = new RunView(context, runner, breakpoints, controls, this);
        return view.panel();
    }

    @Override
    public Mark mark() {
        Moment moment = runner.moment().orElse(null);
        if (moment == null) {
            return runner.failure().isPresent() ? Mark.FAILED : Mark.IDLE;
        }
        if (runner.isStale()) {
            return Mark.STALE;
        }
        return moment.canGoOn() ? Mark.ACTIVE : moment.fault() == null ? Mark.READY : Mark.FAILED;
    }

    @Override
    public String status() {
        return context.messages().text(RunStatus.of(runner).text());
    }

    @Override
    public void addCommands(Menus menus) {
        menus.add(Menus.Id.RUN, run, debug);
        controls.addTo(menus);
        menus.add(Menus.Id.RUN, toggle, condition, removeAll);
        menus.add(
                Menus.Id.NAVIGATE,
                editLine,
                new Command(context.messages(), "run.memory", this::goToMemory).keys(Keys.control(KeyEvent.VK_M)));
        menus.add(Menus.Id.NAVIGATE, Panes.commands(context.messages(), context.view()));
        graphs.addCommands(menus);
    }

    @Override
    public void shown() {
        if (view != null) {
            view.takeFocus();
        }
    }

    @Override
    public void close() {
        runner.stop();
        graphs.close();
    }

    Command graphsCommand() {
        return graphs.openCommand();
    }

    Command removeAllCommand() {
        return removeAll;
    }

    Command editLineCommand() {
        return editLine;
    }

    private void goToMemory() {
        context.stage().set(StageId.RUN);
        Objects.requireNonNull(view).focusMemory();
    }

    private void decorate(OpenEditor editor) {
        gutters.put(
                editor,
                new BreakpointGutter(
                        context.messages(),
                        breakpoints,
                        editor.area(),
                        editor::file,
                        () -> breakpoints.store().compiled(editor.file())));
        editor.onClose(() -> gutters.remove(editor));
    }

    /** The gutter of the source that the user is looking at. */
    private Optional<BreakpointGutter> frontGutter() {
        return switch (context.stage().get()) {
            case EDIT -> context.frontEditor().get().map(gutters::get);
            case RUN ->
                Optional.ofNullable(view).flatMap(shown -> shown.source().gutter());
            default -> Optional.empty();
        };
    }

    /** The code, if the cursor is there and not in a source. */
    private Optional<CodePanel> frontCode() {
        return Optional.ofNullable(view)
                .filter(shown ->
                        context.stage().get() == StageId.RUN && runner.session().isPresent())
                .map(RunView::code)
                .filter(code -> code.hasCursor() || frontGutter().isEmpty());
    }

    private void atCursor(Consumer<CodePanel> onInstruction, BiConsumer<BreakpointGutter, Integer> onLine) {
        frontCode()
                .ifPresentOrElse(
                        onInstruction,
                        () -> frontGutter().ifPresent(gutter -> onLine.accept(gutter, gutter.caretLine())));
    }

    private BitSet cursor(Program program) {
        BitSet addresses = new BitSet();
        atCursor(
                code -> code.selectedAddress().ifPresent(addresses::set),
                (gutter, line) -> program.addressesOf(gutter.at(line)).forEach(addresses::set));
        return addresses;
    }

    private void enable() {
        StageId stage = context.stage().get();
        boolean hasCursor = stage == StageId.EDIT
                ? context.frontEditor().get().isPresent()
                : stage == StageId.RUN && runner.session().isPresent();
        String why = hasCursor ? null : context.messages().text("run.why.no-cursor");
        toggle.disableBecause(why);
        condition.disableBecause(why);
        editLine.disableBecause(
                stage == StageId.RUN && hasCursor ? null : context.messages().text("run.why.no-line"));
        boolean hasAny = !breakpoints.store().present().isEmpty()
                || !runner.watchpoints().isEmpty();
        removeAll.disableBecause(hasAny ? null : context.messages().text("run.why.no-traps"));
    }
}
