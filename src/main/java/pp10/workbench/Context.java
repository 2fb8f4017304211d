package pp10.workbench;

import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JPanel;
import pp10.linker.Link;
import pp10.object.ObjectUnit;
import pp10.object.UnitHeader;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.scene.Palette;
import pp10.source.Code;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.workbench.settings.Settings;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Signal;
import pp10.workbench.ui.Value;

/**
 * All that a stage gets from the window, for one open project in one language. It is dropped whole when either changes,
 * so no listener ever needs to be removed. To report a bug, throw: the window shows the report.
 */
public final class Context {
    private final Messages messages;
    private final Settings settings;
    private final OpenProject project;
    private final Background background;
    private final LiveBuild builds;
    private final Skips skips;
    private final JPanel view = new JPanel(new BorderLayout());
    private final Value<Optional<AddressLife.Loaded>> loaded = new Value<>(Optional.empty());
    private final Value<Selection> selection = new Value<>(Selection.NONE);
    private final Value<Spotlight> spotlight = new Value<>(Spotlight.NONE);
    private final Value<Palette> palette = new Value<>(Look.palette());
    private final Value<StageId> stage = new Value<>(StageId.EDIT);
    private final Value<Boolean> presenting = new Value<>(false);
    private final Value<Optional<OpenEditor>> frontEditor = new Value<>(Optional.empty());
    private final Signal<OpenEditor> editorOpened = new Signal<>();
    private final Signal<Place> openRequests = new Signal<>();
    private final Signal<String> warnings = new Signal<>();
    private final Signal<String> withdrawals = new Signal<>();
    private final Signal<Code> helpRequests = new Signal<>();
    private final Signal<Path> readRequests = new Signal<>();
    private String refusal = "";
    private Runnable stageListener = () -> {};

    Context(Messages messages, Settings settings, OpenProject project, Background background) {
        this.messages = messages;
        this.settings = settings;
        this.project = project;
        this.background = background;
        this.builds = new LiveBuild(project.builder()::build, background);
        this.skips = new Skips(builds);
        builds.onBuild(build -> {
            palette.set(palette.get().withUnits(unitNames()));
            relight();
        });
        selection.onChange(picked -> relight());
    }

    public Messages messages() {
        return messages;
    }

    /** The user's settings, which every project shares: split panes, for one. */
    public Settings settings() {
        return settings;
    }

    /** What is remembered about this project alone, such as its tabs and breakpoints. It is kept outside its folder. */
    public Settings projectSettings() {
        return project.settings();
    }

    /** The project's folder, as an absolute path. */
    public Path folder() {
        return project.folder();
    }

    /** The panel that holds all of the project's views: what a dialog opens over. */
    public JPanel view() {
        return view;
    }

    public OpenProject project() {
        return project;
    }

    public Background background() {
        return background;
    }

    public LiveBuild builds() {
        return builds;
    }

    /** The patches that are left out of the link. Ask it for the executable to run. */
    public Skips skips() {
        return skips;
    }

    /** The program in memory, if there is one. The stage that loads it sets this, for {@link #addressLife}. */
    public Value<Optional<AddressLife.Loaded>> loaded() {
        return loaded;
    }

    /** What to tell of an address of the last link, on hover. */
    public AddressLife addressLife() {
        return new AddressLife(
                messages,
                builds.lastLinked().map(Build::link).map(Link::units).orElse(List.of()),
                loaded.get().orElse(null));
    }

    /** Set it when the user picks something. */
    public Value<Selection> selection() {
        return selection;
    }

    /** What the selection lights up. It changes with the selection and with each build: follow it, and repaint. */
    public Value<Spotlight> spotlight() {
        return spotlight;
    }

    /** The theme's colours, with one for each unit. Read it when painting. */
    public Value<Palette> palette() {
        return palette;
    }

    /** The stage in front. Set it to switch. */
    public Value<StageId> stage() {
        return stage;
    }

    /** Whether the window is in Present mode, in which a stage may put its own lesser controls away. */
    public Value<Boolean> presenting() {
        return presenting;
    }

    /** The editor tab in front, if there is one, whichever stage is showing. */
    public Value<Optional<OpenEditor>> frontEditor() {
        return frontEditor;
    }

    /** Tells of each editor as it opens. A stage that listens from its constructor misses none. */
    public Signal<OpenEditor> editorOpened() {
        return editorOpened;
    }

    /** Goes to a place in the editor. */
    public void open(Place place) {
        openRequests.send(place);
    }

    /** For the Edit stage, which answers {@link #open}. */
    public Signal<Place> openRequests() {
        return openRequests;
    }

    /** Opens the manual at the page of an error or a fault. */
    public void explain(Code code) {
        helpRequests.send(code);
    }

    /** Opens a Markdown file in the manual's window. */
    public void read(Path file) {
        readRequests.send(file);
    }

    /** Shows a sentence at the top of the window until it is dismissed: that a file could not be written, say. */
    public void warn(Message message) {
        warnings.send(messages.text(message));
    }

    /** Says why what was asked for was not done. That would be untrue of the next {@link #attempt}, which ends it. */
    public void refuse(Message message) {
        refusal = messages.text(message);
        warnings.send(refusal);
    }

    /** Starts something that may be refused. */
    public void attempt() {
        withdrawals.send(refusal);
        refusal = "";
    }

    /** Has the window ask every stage for its mark and its status again. */
    public void stageChanged() {
        stageListener.run();
    }

    Signal<String> withdrawals() {
        return withdrawals;
    }

    Signal<String> warnings() {
        return warnings;
    }

    Signal<Code> helpRequests() {
        return helpRequests;
    }

    Signal<Path> readRequests() {
        return readRequests;
    }

    void onStageChange(Runnable listener) {
        stageListener = listener;
    }

    private void relight() {
        spotlight.set(new Spotlight(
                selection.get(), files().flatMap(file -> file.units().stream()).toList()));
    }

    private List<String> unitNames() {
        return files().flatMap(file -> Stream.concat(
                        Stream.ofNullable(file.header()).map(UnitHeader::name),
                        file.units().stream().map(ObjectUnit::name)))
                .toList();
    }

    /** The files that the later stages show come first, since they may be older than the latest. */
    private Stream<BuiltFile> files() {
        return Stream.of(
                        builds.lastLinked().map(Build::reached),
                        builds.latest().map(Build::reached),
                        builds.latest().map(Build::files))
                .flatMap(Optional::stream)
                .flatMap(List::stream);
    }
}
