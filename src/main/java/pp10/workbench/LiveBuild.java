package pp10.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import pp10.linker.LinkOptions;
import pp10.project.Build;
import pp10.project.BuildRequest;
import pp10.project.BuiltFile;
import pp10.workbench.ui.Signal;

/**
 * Keeps a project built from the text in the editors. Each change starts a build in the background; if the change was
 * typed, the result is shown once the typing pauses. One build runs at a time, and a result that a later change has
 * overtaken is dropped.
 */
public final class LiveBuild {
    /** Long enough that a word is not underlined while it is being typed. */
    public static final int PAUSE_MILLIS = 150;

    /** A build starts this soon after a key, so that it is mostly ready when the pause is over. */
    private static final int HEAD_START_MILLIS = 30;

    private final Function<BuildRequest, Build> builder;
    private final Background background;
    private final Timer headStart = new Timer(HEAD_START_MILLIS, event -> start());
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> publish());
    private final Signal<Build> built = new Signal<>();
    private final List<Consumer<Build>> waiting = new ArrayList<>();
    private Supplier<Map<Path, String>> texts = Map::of;
    private List<String> order = List.of();
    private LinkOptions options = LinkOptions.DEFAULT;
    private @Nullable Path program;
    private @Nullable Path lastRun;
    private @Nullable Build unpublished;
    private @Nullable Build latest;
    private @Nullable Build lastLinked;
    private boolean isOutdated;
    private boolean isOnlyTyped;
    private boolean isBuilding;

    /** Whether the request that is being built is no longer the right one. */
    private volatile boolean isOvertaken;

    LiveBuild(Function<BuildRequest, Build> builder, Background background) {
        this.builder = builder;
        this.background = background;
        headStart.setRepeats(false);
        pause.setRepeats(false);
    }

    /** The newest build, sound or not. There is none until the first has ended. */
    public Optional<Build> latest() {
        return Optional.ofNullable(latest);
    }

    /** The newest build of this program in which every file compiled. Its link may have failed. */
    public Optional<Build> lastLinked() {
        return Optional.ofNullable(lastLinked);
    }

    /** Whether a file is broken, so that {@link #lastLinked} comes from an earlier text. */
    public boolean isStale() {
        return lastLinked != null && latest != null && !hasLinked(latest);
    }

    /** Whether something has changed since {@link #latest}. */
    public boolean isPending() {
        return isOutdated || isBuilding || unpublished != null;
    }

    /** The mark of a stage that shows the link or what comes of it. */
    public Mark mark() {
        if (latest == null || latest.files().isEmpty()) {
            return Mark.IDLE;
        }
        return isStale() ? Mark.STALE : latest.executable() == null ? Mark.FAILED : Mark.READY;
    }

    /** Calls back after each build that differs from the one before. */
    public void onBuild(Consumer<Build> listener) {
        built.listen(listener);
    }

    /** Calls back once, with a build of the text as it stands: at once if there is one, or else as soon as possible. */
    public void whenFresh(Consumer<Build> then) {
        if (latest != null && !isPending()) {
            then.accept(latest);
        } else {
            waiting.add(then);
            headStart.stop();
            pause.stop();
            publish();
            start();
        }
    }

    /** The same, for Run and Debug. In a folder of several programs, this one is then the one to come back to. */
    public void whenFreshToRun(Consumer<Build> then) {
        lastRun = program;
        whenFresh(then);
    }

    /** The link order for the moment, by unit name; empty if it is the project's own. */
    public List<String> order() {
        return order;
    }

    public void setOrder(List<String> units) {
        order = List.copyOf(units);
        rebuild();
    }

    /** The other options of the link, which also last only until the project closes. */
    public LinkOptions options() {
        return options;
    }

    public void setOptions(LinkOptions others) {
        options = others;
        rebuild();
    }

    /** Builds again, because something that the build depends on has changed. */
    public void rebuild() {
        isOvertaken = true;
        unpublished = null;
        rescan();
    }

    /** The same when the disk may have changed. A build under way still counts, or a busy folder would let none end. */
    public void rescan() {
        isOutdated = true;
        isOnlyTyped = false;
        if (!headStart.isRunning()) {
            start();
        }
    }

    /** Builds again once the typing pauses. */
    public void typed() {
        isOvertaken = true;
        unpublished = null;
        isOutdated = true;
        headStart.restart();
        pause.restart();
    }

    /** Says where the texts of the open files come from, by absolute path. */
    public void readTextsFrom(Supplier<Map<Path, String>> editors) {
        texts = editors;
    }

    /** The program that was last chosen, if any was. */
    public Optional<Path> program() {
        return Optional.ofNullable(program);
    }

    /** Builds the program that is in front or, if what is in front is no program, the last one that was run. */
    public void choose(Optional<Path> inFront) {
        Path next = inFront.orElse(lastRun == null ? program : lastRun);
        if (next != null && !next.equals(program)) {
            program = next;
            if (lastLinked != null
                    && lastLinked.reached().stream().map(BuiltFile::path).noneMatch(next::equals)) {
                lastLinked = null;
                order = List.of();
            }
            rebuild();
        }
    }

    void close() {
        headStart.stop();
        pause.stop();
    }

    private void start() {
        if (isBuilding || !isOutdated) {
            return;
        }
        isOutdated = false;
        isOvertaken = false;
        isBuilding = true;
        // A build that reads the disk runs to its end, since the next ones rely on what it has read.
        Runnable betweenPasses = isOnlyTyped ? this::giveUpIfOvertaken : () -> {};
        BuildRequest request =
                new BuildRequest(texts.get(), program, options.withOrder(order), true, isOnlyTyped, betweenPasses);
        isOnlyTyped = true;
        Optional<Build> before = latest();
        background.compute(() -> build(request, before), this::finish);
    }

    /** In the background. The build of the newer text would have to wait for this one. */
    private void giveUpIfOvertaken() {
        if (isOvertaken) {
            throw new CancellationException();
        }
    }

    /** In the background. An equal build gives way to the earlier one, so that saving a file disturbs no view. */
    private Optional<Build> build(BuildRequest request, Optional<Build> before) {
        Path chosen = request.program();
        boolean isGone = chosen != null && !request.unsaved().containsKey(chosen) && !Files.exists(chosen);
        try {
            Build build = builder.apply(
                    isGone ? new BuildRequest(request.unsaved(), null, request.options(), true) : request);
            return isOvertaken ? Optional.empty() : before.filter(build::equals).or(() -> Optional.of(build));
        } catch (CancellationException overtaken) {
            return Optional.empty();
        } catch (RuntimeException | Error e) {
            // The next edit must be able to build again.
            background.deliver(() -> {
                isBuilding = false;
                isOnlyTyped = false;
                start();
            });
            throw e;
        }
    }

    private void finish(Optional<Build> build) {
        isBuilding = false;
        unpublished = isOvertaken ? null : build.orElse(null);
        if (!pause.isRunning()) {
            publish();
        }
        if (!headStart.isRunning()) {
            start();
        }
    }

    @SuppressWarnings("ReferenceEquality") // The costly comparison was made in the background.
    private void publish() {
        Build build = unpublished;
        if (build == null) {
            return;
        }
        unpublished = null;
        boolean isNew = build != latest || (hasLinked(build) && build != lastLinked);
        latest = build;
        lastLinked = hasLinked(build) ? build : lastLinked;
        if (isNew) {
            built.send(build);
        }
        // A listener may ask for another build, which those still waiting must then wait for.
        while (!waiting.isEmpty() && !isOvertaken && !isBuilding) {
            waiting.remove(0).accept(build);
        }
    }

    private static boolean hasLinked(Build build) {
        return build.link() != null || build.executable() != null;
    }
}
