package pp10.workbench.run;

import java.awt.CardLayout;
import java.awt.Color;
import java.awt.event.HierarchyEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLayer;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import org.apache.commons.text.StringEscapeUtils;
import org.fife.ui.rsyntaxtextarea.Token;
import org.jspecify.annotations.Nullable;
import pp10.debugger.Moment;
import pp10.debugger.Program;
import pp10.debugger.memory.Call;
import pp10.debugger.memory.CodeNames;
import pp10.debugger.memory.Values;
import pp10.debugger.watch.InlineValues;
import pp10.debugger.watch.Lookup;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.project.BuiltFile;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.vm.Snapshot;
import pp10.workbench.Context;
import pp10.workbench.Selection;
import pp10.workbench.code.CodeArea;
import pp10.workbench.code.Marks;
import pp10.workbench.code.SourceView;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.EmptyState;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/** The source that the run was built from, whatever the editors hold now, with the line that it is at. */
final class SourcePanel {
    private static final String COUNTS = "line-counts";

    /** The path of calls in the header shows the innermost few. */
    private static final int PATH_LENGTH = 3;

    private static final int ROOM_FOR_TITLE = 220;

    /** What the view last followed. The user may look at another file until this changes. */
    private record Position(Snapshot state, Call call) {}

    private final Context context;
    private final Messages messages;
    private final Runner runner;
    private final SourceView view;
    private final CodeArea area;
    private final Marks line;
    private final BreakpointGutter gutter;
    private final SourceNotes notes;
    private final CardLayout deck = new CardLayout();
    private final JPanel body = new JPanel(deck);
    private final Card card;
    private final Command counts;
    private final JButton files;
    private @Nullable Position followed;
    private @Nullable Session session;

    SourcePanel(Context context, Runner runner, BreakpointList breakpoints, Controls controls, Command editLine) {
        this.context = context;
        this.messages = context.messages();
        this.runner = runner;
        view = new SourceView(context, "run-source");
        area = view.area();
        line = area.addMarks(Marks.Shape.LINE, palette -> Markers.band(palette, colorOf(palette)));
        gutter = new BreakpointGutter(
                messages,
                breakpoints,
                area,
                this::fileName,
                () -> runner.session().flatMap(running -> running.program().compiled(fileName())));
        notes = new SourceNotes(area);
        area.setHover(this::hover);
        // Keys that would edit are of no use here, and the menus have them.
        Keys.release(area, JComponent.WHEN_FOCUSED, Keys.menu(KeyEvent.VK_J), Keys.menu(KeyEvent.VK_ENTER));
        body.add(new JLayer<JComponent>(view, notes), "source");
        body.add(
                new EmptyState("file-x", messages.text("run.source.none"), messages.text("run.source.none.hint")),
                "none");
        card = new Card(messages.text("run.source"), body);
        counts = new Command(messages, "run.counts", this::switchCounts)
                .icon("hash")
                .selected(context.settings().flag(COUNTS, false));
        files = Buttons.tool(new Command(messages, "run.source.choose", this::chooseFile).icon("files"));
        card.addTool(Buttons.tool(editLine.icon("pencil")));
        card.addTool(files);
        card.addTool(Buttons.toolToggle(counts));
        Clicks.menu(
                area,
                point -> area.setCaretPosition(area.viewToModel2D(point)),
                editLine,
                controls.toCursor,
                controls.backToCursor,
                new Command(messages, "run.toggle-breakpoint", () -> gutter.toggle(area.caretLine())),
                new Command(messages, "run.condition", () -> gutter.askCondition(area.caretLine())));
        breakpoints.changed().listen(changed -> gutter.refresh());
        runner.changed().listen(changed -> update());
        context.selection().onChange(this::showPicked);
        Resizes.listen(card, () -> {
            revealPosition();
            update();
        });
        // A scroll bar that comes with a wider file may cover the line.
        Resizes.listen(area.getParent(), this::revealPosition);
        area.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && area.isShowing()) {
                // A line that was picked in a newer text is another line here.
                if (runner.isStale() && !(context.selection().get() instanceof Selection.Symbol)) {
                    context.selection().set(Selection.NONE);
                }
                revealPosition();
                if (context.selection().get() instanceof Selection.Line picked) {
                    showPicked(picked);
                }
            }
        });
        update();
    }

    Card card() {
        return card;
    }

    /** Empty while no source is shown. */
    Optional<BreakpointGutter> gutter() {
        return view.file().map(file -> gutter);
    }

    Optional<Place> caretPlace() {
        return view.file().map(file -> Place.ofLine(file.name(), area.caretLine()));
    }

    private String fileName() {
        return view.file().map(BuiltFile::name).orElse("");
    }

    private Color colorOf(Palette palette) {
        return runner.moment()
                .filter(moment -> runner.callIndex() == 0)
                .map(moment -> Markers.positionColor(palette, moment))
                .orElse(palette.muted());
    }

    private void revealPosition() {
        line.spans().forEach(span -> area.reveal(span.start()));
    }

    private void switchCounts() {
        context.settings().put(COUNTS, counts.isSelected());
        runner.session().ifPresent(running -> running.wantCounts(counts.isSelected()));
        runner.pickCall(runner.callIndex());
    }

    private void chooseFile() {
        JPopupMenu menu = new JPopupMenu();
        runner.session()
                .map(Session::program)
                .ifPresent(program -> program.files()
                        .forEach(file -> menu.add(Buttons.menuItem(new Command(
                                "show:" + file,
                                file,
                                () -> program.unitOf(file).ifPresent(unit -> look(program, unit, 0)))))));
        menu.show(files, 0, files.getHeight());
    }

    /** The caret goes to a line that is picked elsewhere, or to that of an instruction that is picked in the code. */
    private void showPicked(Selection picked) {
        if (session != null && picked instanceof Selection.Line at && card.isShowing() && !runner.isStale()) {
            session.program()
                    .unitNamed(at.unit())
                    .flatMap(session.program()::sourceOf)
                    .filter(file -> file.name().equals(fileName()))
                    .ifPresent(file -> view.moveCaretTo(at.line()));
        }
        if (session != null && picked instanceof Selection.Instruction at && card.isShowing()) {
            Program program = session.program();
            program.unitNamed(at.unit())
                    .ifPresent(unit -> look(program, unit, unit.info().debug().lineOf(at.offset())));
        }
    }

    private void update() {
        Session now = runner.session().orElse(null);
        if (!Objects.equals(now, session)) {
            session = now;
            view.display(null);
        }
        if (now == null) {
            return;
        }
        now.wantCounts(counts.isSelected());
        Position position = new Position(now.moment().state(), runner.call().orElseThrow());
        if (!position.equals(followed)) {
            followed = position;
            // The cursor goes with the run, so a line that stayed lit would only seem to have it.
            Selection picked = context.selection().get();
            if (card.isShowing() && (picked instanceof Selection.Line || picked instanceof Selection.Instruction)) {
                context.selection().set(Selection.NONE);
            }
            Program program = now.program();
            int pc = position.call().pc();
            // The linker's own instructions, and stubs, are in no unit. They leave the source as it is.
            Optional<PlacedUnit> unit = CodeNames.unitAt(program.image(), Segment.CODE, pc);
            if (unit.isPresent()) {
                look(program, unit.get(), unit.get().lineAt(pc));
            } else if (view.file().isEmpty()) {
                look(program, PlacedUnit.programAmong(program.image().units()).orElse(null), 0);
            }
        }
        decorate(now);
    }

    private void look(Program program, @Nullable PlacedUnit unit, int atLine) {
        BuiltFile file = unit == null ? null : program.sourceOf(unit).orElse(null);
        if (file == null || !file.name().equals(fileName())) {
            view.display(file);
            gutter.refresh();
        }
        deck.show(body, file == null ? "none" : "source");
        card.setTitle(file != null ? file.name() : unit != null ? unit.info().name() : messages.text("run.source"));
        card.setIcon(
                unit == null
                        ? null
                        : Icons.dot(
                                () -> context.palette().get().unit(unit.info().name())));
        files.setVisible(program.files().size() > (file == null ? 0 : 1));
        if (file != null && atLine > 0) {
            view.moveCaretTo(atLine);
            // A line of margin shows what comes next.
            area.reveal(area.spanOfLine(atLine + 1).start());
            area.reveal(area.spanOfLine(atLine).start());
        }
        runner.session().ifPresent(this::decorate);
    }

    private void decorate(Session running) {
        Program program = running.program();
        Moment moment = running.moment();
        Call call = runner.call().orElseThrow();
        boolean isStill = running.progress().isEmpty();
        BuiltFile file = view.file().orElse(null);
        PlacedUnit unit = program.unitOf(fileName()).orElse(null);
        int at = isStill
                ? program.placeOf(call.pc())
                        .filter(place -> place.file().equals(fileName()))
                        .map(Place::line)
                        .orElse(0)
                : 0;
        line.set(at == 0 ? List.of() : List.of(area.spanOfLine(at)));
        gutter.setPosition(at, this::colorOf);
        Map<Integer, String> values = new HashMap<>();
        if (at > 0 && file != null && file.compilation() != null) {
            InlineValues.of(program.build(), file.text(), moment.state(), call)
                    .forEach((number, pairs) -> values.put(number, messages.text(Values.plain(pairs))));
        }
        notes.set(
                values,
                unit == null
                        ? Map.of()
                        : running.counts().map(all -> all.byLine(unit)).orElse(Map.of()));
        boolean isCounting = counts.isSelected() && running.counts().isEmpty() && moment.step() > 1_000_000;
        card.setNote(!isStill ? "" : isCounting ? messages.text("run.counting") : path(moment));
    }

    private String path(Moment moment) {
        List<Call> calls = moment.memory().calls();
        int length = Math.min(PATH_LENGTH, Math.max(0, card.getWidth() - Look.scale(ROOM_FOR_TITLE)) / Look.scale(100));
        int end = Math.min(calls.size(), runner.callIndex() + length);
        StringJoiner path = new StringJoiner(" › ", end < calls.size() && length > 0 ? "… › " : "", "");
        for (int i = end - 1; i >= runner.callIndex(); i--) {
            path.add(calls.get(i).title(moment.state()));
        }
        return path.toString();
    }

    /** The value of the name under the mouse, if the call that is shown is in this file and can see it. */
    private Optional<String> hover(MouseEvent event) {
        OptionalInt offset = area.offsetAt(event.getPoint());
        if (session == null || offset.isEmpty() || line.spans().isEmpty()) {
            return Optional.empty();
        }
        Token token = area.modelToToken(offset.getAsInt());
        Snapshot state = session.moment().state();
        return token == null || !isInSight(token)
                ? Optional.empty()
                : new Lookup(session.program().build(), state, runner.call().orElseThrow())
                        .variable(token.getLexeme())
                        .map(variable -> messages.text(
                                "watch.inline", variable.name(), Values.at(state, variable.type(), variable.address())))
                        .map(text -> "<html>" + StringEscapeUtils.escapeHtml4(text));
    }

    /** Assembly has no scopes, so there a name always means the same. */
    private boolean isInSight(Token token) {
        int running = area.positionOf(line.spans().get(0).start()).line();
        return view.file()
                .map(BuiltFile::compilation)
                .map(compiled -> InlineValues.isInSight(compiled, area.positionOf(token.getOffset()), running))
                .orElse(true);
    }
}
