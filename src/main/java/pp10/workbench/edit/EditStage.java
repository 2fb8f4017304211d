package pp10.workbench.edit;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import pp10.object.Executable;
import pp10.object.UnitKind;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.project.ProjectFile;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.source.Position;
import pp10.workbench.Context;
import pp10.workbench.Mark;
import pp10.workbench.Menus;
import pp10.workbench.Stage;
import pp10.workbench.StageId;
import pp10.workbench.assist.Assistant;
import pp10.workbench.files.Buffer;
import pp10.workbench.files.DiskFile;
import pp10.workbench.files.Draft;
import pp10.workbench.files.FolderListing;
import pp10.workbench.files.Keeper;
import pp10.workbench.files.OpenFiles;
import pp10.workbench.search.Finder;
import pp10.workbench.search.Results;
import pp10.workbench.settings.Settings;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;

/** The stage where the sources are written. */
public final class EditStage implements Stage {
    private final Context context;
    private final OpenFiles files;
    private final Keeper keeper;
    private final Saving saving;
    private final EditorTabs tabs;
    private final EditView view;
    private final TextCommands text;
    private final Finder finder;
    private final Assistant assistant;
    private List<Path> locked = List.of();
    private int errors;
    private int warnings;

    public EditStage(Context context) {
        this.context = context;
        SharedUndo undo = new SharedUndo(context);
        BlockFolds.register();
        files = new OpenFiles(context, document -> new EditorArea(document, undo));
        keeper = new Keeper(context, files);
        saving = new Saving(context, files, this::show);
        tabs = new EditorTabs(context, files, saving);
        view = new EditView(context, tabs);
        ProjectEdits edits = new ProjectEdits(context, files, undo);
        Results results = new Results(context, view);
        text = new TextCommands(context, tabs);
        finder = new Finder(context, tabs, view, edits, results);
        assistant = new Assistant(context, tabs, view, edits, results, text.clipboard());
        tabs.opened().listen(editor -> new BlockFolds(context, editor));
        context.openRequests().listen(this::open);
        context.builds().onBuild(this::count);
        tabs.opened().listen(editor -> editor.area().addCaretListener(event -> context.stageChanged()));
        tabs.front().onChange(editor -> chooseProgram());
        files.opened().listen(buffer -> buffer.changes().listen(changed -> context.stageChanged()));
    }

    /**
     * Opens the tabs of last time, then the file that was asked for, and offers back what a crash has left.
     *
     * @param carried unsaved text from the window before, when only the language has changed
     * @param restored what to do once the tabs of last time are there
     */
    public void start(Optional<Path> file, List<Draft> carried, Runnable restored) {
        Settings settings = context.projectSettings();
        FolderListing listing = context.project().listing();
        listing.files().stream()
                .filter(path -> path.toString().equals(settings.text("program", "")))
                .forEach(path -> context.builds().choose(Optional.of(path)));
        if (file.isEmpty() && settings.list("tabs").isEmpty()) {
            usualProgram(listing).ifPresent(path -> files.openIfPossible(path, buffer -> {}));
        }
        tabs.restore(() -> {
            restored.run();
            file.ifPresent(this::open);
            keeper.recover(view, carried, this::show);
            files.watch();
            if (file.isEmpty() && files.all().isEmpty()) {
                context.builds().whenFresh(this::openFirstProgram);
            }
            if (context.stage().get() == StageId.EDIT) {
                tabs.focusFront();
            }
        });
        files.listing().follow(this::warnOfLockedFolders);
        if (!listing.isDeep()) {
            context.warn(Message.of("files.huge-folder", FolderListing.MAX_ENTRIES));
        }
    }

    public OpenFiles files() {
        return files;
    }

    public Keeper keeper() {
        return keeper;
    }

    public void open(Path file) {
        files.open(file, this::show);
    }

    /** Asks about unsaved text, and goes on only once it is saved or given up. */
    public void confirmLeaving(Runnable then) {
        saving.confirm(files::unsaved, view, then, () -> {
            keeper.discard();
            then.run();
        });
    }

    /** For the right of the status bar. */
    public String caretStatus() {
        return tabs.front()
                .get()
                .map(editor -> {
                    Position caret = editor.area().positionOf(editor.area().getCaretPosition());
                    DiskFile form = editor.buffer().basis();
                    return context.messages()
                            .text(
                                    "edit.caret",
                                    caret.line(),
                                    caret.column(),
                                    form.charset().name(),
                                    form.lineEndName());
                })
                .orElse("");
    }

    @Override
    public StageId id() {
        return StageId.EDIT;
    }

    @Override
    public JComponent createView() {
        return view;
    }

    @Override
    public Mark mark() {
        return context.builds()
                .latest()
                .filter(build -> !build.files().isEmpty())
                .map(build -> build.executable() == null ? Mark.FAILED : Mark.READY)
                .orElse(Mark.IDLE);
    }

    @Override
    public String status() {
        Messages messages = context.messages();
        List<String> parts = new ArrayList<>();
        context.builds().latest().ifPresent(build -> {
            Executable program = build.executable();
            if (program != null) {
                parts.add(messages.text("edit.ready", build.reached().get(0).name()));
            }
        });
        if (errors > 0) {
            parts.add(messages.text("edit.errors", errors));
        }
        if (warnings > 0) {
            parts.add(messages.text("edit.warnings", warnings));
        }
        return String.join("  ·  ", parts);
    }

    @Override
    public void addCommands(Menus menus) {
        Command save = onFront("edit.save", editor -> saving.save(editor.buffer(), view));
        menus.add(
                Menus.Id.FILE,
                save.icon("save").keys(Keys.menu(KeyEvent.VK_S)),
                onFront("edit.save-all", editor -> saving.saveAll(files.unsaved(), view, () -> {}))
                        .keys(Keys.menuShift(KeyEvent.VK_S)),
                onFront("edit.save-copy", editor -> saving.saveCopy(editor.buffer(), view)),
                onFront("edit.close-tab", editor -> saving.close(editor.buffer(), view))
                        .keys(Keys.menu(KeyEvent.VK_W)));
        menus.add(
                Menus.Id.NAVIGATE,
                onFront("edit.next-tab", editor -> tabs.step(1)).keys(Keys.menu(KeyEvent.VK_PAGE_DOWN)),
                onFront("edit.previous-tab", editor -> tabs.step(-1)).keys(Keys.menu(KeyEvent.VK_PAGE_UP)));
        text.addCommands(menus);
        finder.addCommands(menus);
        assistant.addCommands(menus);
        view.addCommands(menus);
    }

    @Override
    public void shown() {
        tabs.focusFront();
    }

    @Override
    public void close() {
        tabs.close();
        keeper.close();
        files.dispose();
    }

    private Command onFront(String id, Consumer<Editor> work) {
        return tabs.command(id, work);
    }

    private void show(Buffer buffer) {
        tabs.show(buffer);
    }

    private void open(Place place) {
        files.open(
                context.folder().resolve(place.file()).normalize(),
                buffer -> tabs.show(buffer).goTo(place));
    }

    private void warnOfLockedFolders(FolderListing listing) {
        List<Path> now = listing.lockedFolders();
        if (!locked.containsAll(now)) {
            context.warn(Message.of(
                    "files.locked-folders",
                    now.stream().limit(5).map(context.project()::nameOf).toList()));
        }
        locked = now;
    }

    /** What most projects start from. It can be on the screen before the first build has said so. */
    private Optional<Path> usualProgram(FolderListing listing) {
        boolean mayNameAnother = listing.files().contains(context.folder().resolve(ProjectFile.NAME));
        return Optional.of(context.folder().resolve("main.pp"))
                .filter(path -> !mayNameAnother && listing.files().contains(path));
    }

    private void openFirstProgram(Build build) {
        Stream.concat(build.reached().stream(), build.files().stream())
                .filter(file -> file.kind().isUnitText() && files.all().isEmpty())
                .findFirst()
                .ifPresent(file -> files.openIfPossible(file.path(), buffer -> shown()));
    }

    private void count(Build build) {
        List<Diagnostic> all = build.files().isEmpty() && build.link() != null ? List.of() : build.allDiagnostics();
        errors = (int) all.stream().filter(Diagnostic::isError).count();
        warnings = all.size() - errors;
        view.showProblems(all);
        chooseProgram();
    }

    private void chooseProgram() {
        Optional<Path> program = tabs.front()
                .get()
                .flatMap(editor -> context.builds()
                        .latest()
                        .flatMap(build -> build.file(editor.buffer().path())))
                .filter(file -> file.kind().isLinked()
                        || (file.header() != null && file.header().kind() == UnitKind.PROGRAM))
                .map(BuiltFile::path);
        context.builds().choose(program);
        context.builds().program().ifPresent(path -> context.projectSettings().put("program", path));
        context.stageChanged();
    }
}
