package pp10.workbench.edit;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import pp10.object.UnitHeader;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.project.FileNames;
import pp10.source.Diagnostic;
import pp10.workbench.Context;
import pp10.workbench.StageId;
import pp10.workbench.files.Buffer;
import pp10.workbench.files.OpenFiles;
import pp10.workbench.settings.Settings;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.PlainText;
import pp10.workbench.ui.Signal;
import pp10.workbench.ui.Value;

/** A tab for each open file. It remembers them as they change, so that they come back even after a crash. */
public final class EditorTabs extends JTabbedPane {
    private static final long serialVersionUID = 1;

    private final transient Context context;
    private final transient OpenFiles files;
    private final transient Map<Buffer, Editor> editors = new LinkedHashMap<>();
    private final transient Value<Optional<Editor>> front = new Value<>(Optional.empty());
    private final transient Signal<Editor> opened = new Signal<>();
    private boolean isRemembering;
    private boolean isAwaitingBuild;

    EditorTabs(Context context, OpenFiles files, Saving saving) {
        super(TOP, SCROLL_TAB_LAYOUT);
        this.context = context;
        this.files = files;
        setName("tabs");
        setRequestFocusEnabled(false);
        Keys.release(
                this,
                WHEN_ANCESTOR_OF_FOCUSED_COMPONENT,
                Keys.menu(KeyEvent.VK_PAGE_UP),
                Keys.menu(KeyEvent.VK_PAGE_DOWN));
        getAccessibleContext().setAccessibleName(context.messages().text("edit.tabs"));
        IntConsumer close = index -> saving.close(editorAt(index).buffer(), this);
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, close);
        putClientProperty(
                FlatClientProperties.TABBED_PANE_TAB_CLOSE_TOOLTIPTEXT,
                context.messages().text("edit.close-tab"));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                int index = indexAtLocation(event.getX(), event.getY());
                if (index >= 0 && SwingUtilities.isMiddleMouseButton(event)) {
                    close.accept(index);
                } else {
                    focusFront();
                }
            }
        });
        addChangeListener(event -> frontChanged());
        files.opened().listen(buffer -> add(new Editor(context, buffer, saving)));
        files.closed().listen(this::remove);
        files.changed().listen(this::retitle);
        context.builds().onBuild(this::describe);
        context.spotlight().onChange(spotlight -> front.get().ifPresent(Editor::spotlightChanged));
    }

    public Value<Optional<Editor>> front() {
        return front;
    }

    /** Tells of each new editor, before it is shown. */
    public Signal<Editor> opened() {
        return opened;
    }

    public Editor editorOf(Buffer buffer) {
        return Objects.requireNonNull(editors.get(buffer));
    }

    /** Brings a file to the front, in the Edit stage, with the focus. */
    public Editor show(Buffer buffer) {
        Editor editor = editorOf(buffer);
        context.stage().set(StageId.EDIT);
        setSelectedComponent(editor);
        focusFront();
        return editor;
    }

    /** A command that acts on the editor in front, and says why it cannot while there is none. */
    public Command command(String id, Consumer<Editor> work) {
        Command command = new Command(context.messages(), id, () -> front.get().ifPresent(work));
        front.follow(editor -> command.disableBecause(
                editor.isPresent() ? null : context.messages().text("edit.empty.title")));
        return command;
    }

    /** The same, for a command whose keys must do nothing to a text that is out of sight. */
    public Command textCommand(String id, Consumer<Editor> work) {
        Command command = new Command(context.messages(), id, () -> front.get().ifPresent(work));
        Runnable update = () -> {
            boolean isInSight = front.get().isPresent() && context.stage().get() == StageId.EDIT;
            command.disableBecause(isInSight ? null : context.messages().text("edit.no-editor"));
        };
        front.follow(editor -> update.run());
        context.stage().onChange(stage -> update.run());
        return command;
    }

    public OpenFiles files() {
        return files;
    }

    public void focusFront() {
        front.get().ifPresent(editor -> editor.area().requestFocusInWindow());
    }

    void step(int direction) {
        setSelectedIndex(Math.floorMod(getSelectedIndex() + direction, getTabCount()));
        focusFront();
    }

    /** Opens the tabs of last time, then calls back. */
    void restore(Runnable then) {
        Settings settings = context.projectSettings();
        String inFront = settings.text("tabs.front", "");
        List<String> carets = settings.list("tabs.carets");
        List<String> names = settings.list("tabs");
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            int caret = i < carets.size() && carets.get(i).matches("\\d{1,9}") ? Integer.parseInt(carets.get(i)) : 0;
            // Going by the listing leaves out what is gone, and whatever a damaged file may name.
            context.project().listing().files().stream()
                    .filter(path -> name.endsWith(FileNames.name(path))
                            && name.equals(context.project().nameOf(path)))
                    .forEach(path -> files.openIfPossible(path, buffer -> {
                        int offset = Math.min(caret, buffer.text().length());
                        buffer.area().setCaretPosition(offset);
                        buffer.area().reveal(offset);
                        if (name.equals(inFront)) {
                            setSelectedComponent(editorOf(buffer));
                        }
                    }));
        }
        context.background().afterDisk(() -> {
            isRemembering = true;
            then.run();
        });
    }

    void close() {
        remember();
        editors.values().forEach(Editor::close);
    }

    private void add(Editor editor) {
        editors.put(editor.buffer(), editor);
        opened.send(editor);
        context.editorOpened().send(editor);
        addTab("", editor);
        retitle(editor.buffer());
        // A build that equals the last is not announced, and a replacement may open hundreds of tabs at once.
        if (!isAwaitingBuild) {
            isAwaitingBuild = true;
            context.builds()
                    .latest()
                    .filter(build -> context.builds().isPending())
                    .ifPresent(this::describe);
            context.builds().whenFresh(build -> {
                isAwaitingBuild = false;
                describe(build);
            });
        }
        remember();
    }

    private void remove(Buffer buffer) {
        Editor editor = editorOf(buffer);
        editor.close();
        editors.remove(buffer);
        super.remove(editor);
        frontChanged();
        focusFront();
    }

    private void frontChanged() {
        front.set(Optional.ofNullable((Editor) getSelectedComponent()));
        context.frontEditor().set(front.get().map(editor -> editor));
        remember();
    }

    private void describe(Build build) {
        Map<Path, BuiltFile> built = new HashMap<>();
        build.files().forEach(file -> built.put(file.path(), file));
        Map<String, List<Diagnostic>> found = build.allDiagnostics().stream()
                .collect(Collectors.groupingBy(diagnostic ->
                        diagnostic.place() == null ? "" : diagnostic.place().file()));
        for (int index = 0; index < getTabCount(); index++) {
            Editor editor = editorAt(index);
            Optional<BuiltFile> file =
                    Optional.ofNullable(built.get(editor.buffer().path()));
            editor.describe(file, found.getOrDefault(editor.file(), List.of()));
            String unit = file.map(BuiltFile::header).map(UnitHeader::name).orElse("");
            if (!unit.equals(editor.getClientProperty(UnitHeader.class))) {
                editor.putClientProperty(UnitHeader.class, unit);
                setIconAt(
                        index,
                        unit.isEmpty()
                                ? null
                                : Icons.dot(() -> context.palette().get().unit(unit)));
            }
        }
        remember();
    }

    private void retitle(Buffer buffer) {
        int index = editors.containsKey(buffer) ? indexOfComponent(editorOf(buffer)) : -1;
        String title = PlainText.defuse(FileNames.name(buffer.path())) + (buffer.isUnsaved() ? " •" : "");
        if (index >= 0 && !title.equals(getTitleAt(index))) {
            setTitleAt(index, title);
            setToolTipTextAt(index, buffer.path().toString());
        }
    }

    private void remember() {
        if (isRemembering) {
            Settings settings = context.projectSettings();
            settings.putList("tabs", editors.values().stream().map(Editor::file).toList());
            settings.putList(
                    "tabs.carets",
                    editors.values().stream()
                            .map(editor -> "" + editor.area().getCaretPosition())
                            .toList());
            settings.put("tabs.front", front.get().map(Editor::file).orElse(""));
        }
    }

    private Editor editorAt(int index) {
        return (Editor) getComponentAt(index);
    }
}
