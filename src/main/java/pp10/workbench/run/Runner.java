package pp10.workbench.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pp10.debugger.Debugger;
import pp10.debugger.HistoryLimits;
import pp10.debugger.Keyboard;
import pp10.debugger.Moment;
import pp10.debugger.Program;
import pp10.debugger.Progress;
import pp10.debugger.Transcript;
import pp10.debugger.Traps;
import pp10.debugger.memory.Call;
import pp10.debugger.memory.CodeNames;
import pp10.debugger.memory.Values;
import pp10.linker.Link;
import pp10.loader.Image;
import pp10.loader.Load;
import pp10.loader.LoadOptions;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.object.type.Type;
import pp10.project.Build;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Place;
import pp10.vm.Access;
import pp10.vm.Fault;
import pp10.vm.Snapshot;
import pp10.workbench.AddressLife;
import pp10.workbench.Context;
import pp10.workbench.ui.Signal;
import pp10.workbench.ui.Value;

/** The run that the window has, if it has one. Other stages may watch it, drive it, and start one. */
public final class Runner {
    /** How a new run begins. */
    public enum Start {
        /** It runs until something stops it. */
        RUNNING,
        /** It waits before its first instruction. */
        PAUSED,
        /** It runs if a breakpoint will stop it, and waits otherwise. */
        DEBUGGING
    }

    /** All that a run depends on. When any of it changes, the run is stale. */
    private record Recipe(List<String> texts, List<PlacedUnit> units, Set<Integer> skipped, LoadOptions options) {}

    private final Context context;
    private final BreakpointList breakpoints;
    private final Value<LoadOptions> loading = new Value<>(LoadOptions.DEFAULT);
    private final Signal<Runner> changed = new Signal<>();
    private final List<Traps.Watchpoint> watchpoints = new ArrayList<>();

    private @Nullable Session session;
    private @Nullable Message failure;
    private Transcript lastOutput = Transcript.EMPTY;
    private @Nullable Recipe running;
    private boolean isStale;
    private int call;

    /** Counts the requests to start or stop, so that a start which a later request has overtaken is dropped. */
    private int requests;

    Runner(Context context, BreakpointList breakpoints) {
        this.context = context;
        this.breakpoints = breakpoints;
        breakpoints.changed().listen(list -> arm());
        context.builds().onBuild(build -> {
            failure = null;
            compare();
        });
        loading.onChange(other -> compare());
        context.skips().onChange(this::compare);
    }

    /** Where the next run is loaded. Setting it leaves the present run as it is, and offers a restart. */
    public Value<LoadOptions> loading() {
        return loading;
    }

    /** Tells of every change: a new run, a new moment, progress, or the end of the run. */
    public Signal<Runner> changed() {
        return changed;
    }

    public Optional<Session> session() {
        return Optional.ofNullable(session);
    }

    /** Where the run stands. Its {@code state} gives the registers and the cells, and stays readable for ever. */
    public Optional<Moment> moment() {
        return session().map(Session::moment);
    }

    /** Starts a run of the text as it stands, in place of any other. Input that is given is all the input there is. */
    public void start(Start how, Optional<String> input) {
        start(input, started -> {
            boolean hasTraps = !watchpoints.isEmpty()
                    || !started.program()
                            .traps(breakpoints.store().all(), List.of())
                            .breakpoints()
                            .isEmpty();
            if (how == Start.RUNNING || (how == Start.DEBUGGING && hasTraps)) {
                started.submit(Debugger::start);
            }
        });
    }

    /** Ends the run. The console keeps what it showed. */
    public void stop() {
        requests++;
        if (session != null) {
            lastOutput = transcript();
            session.close();
            session = null;
            context.loaded().set(Optional.empty());
        }
        announce();
    }

    /** Whether the program has changed since the run began. */
    boolean isStale() {
        return session != null && isStale;
    }

    /** Why the last attempt to start a run failed, if it did. */
    Optional<Message> failure() {
        return Optional.ofNullable(failure);
    }

    /** What the console shows. */
    Transcript transcript() {
        if (session == null) {
            return lastOutput;
        }
        return session.progress()
                .map(Progress::transcript)
                .orElse(session.moment().transcript());
    }

    /** The call that the source and the watches are shown for: the innermost, unless the user has picked another. */
    Optional<Call> call() {
        return moment().map(moment -> moment.memory().calls().get(callIndex()));
    }

    int callIndex() {
        return moment().map(moment -> Math.min(call, moment.memory().calls().size() - 1))
                .orElse(0);
    }

    void pickCall(int index) {
        call = index;
        announce();
    }

    /** Has the debugger do something, and looks at the innermost call again. */
    void command(Consumer<Debugger> command) {
        call = 0;
        session().ifPresent(now -> now.submit(command));
    }

    /** Does something with the run, which is first started, and paused, if there is none. */
    public void withSession(Consumer<Session> work) {
        session().ifPresentOrElse(work, () -> start(Optional.empty(), work));
    }

    boolean isWatched(Access.Range cells) {
        return watchpoints.stream().anyMatch(watchpoint -> watchpoint.cells().equals(cells));
    }

    /** What to tell of an address of this run, whatever has been built since. */
    Optional<String> lifeOf(Segment segment, long address) {
        return session()
                .flatMap(now -> new AddressLife(
                                context.messages(),
                                new AddressLife.Loaded(now.program().image(), this::valueAt))
                        .ofLoaded(segment, address));
    }

    List<Traps.Watchpoint> watchpoints() {
        return List.copyOf(watchpoints);
    }

    /** Removes the watchpoint on those cells if there is one, and adds it otherwise. */
    void toggle(Traps.Watchpoint watchpoint) {
        if (!watchpoints.removeIf(other -> other.cells().equals(watchpoint.cells()))) {
            watchpoints.add(watchpoint);
        }
        arm();
    }

    private void start(Optional<String> input, Consumer<Session> then) {
        Optional<Image> before = session().map(old -> old.program().image());
        int request = ++requests;
        session().ifPresent(Session::pause);
        context.builds().whenFreshToRun(build -> {
            Recipe recipe = recipeFor(build);
            Executable executable = context.skips().executable(build);
            context.background()
                    .compute(() -> prepare(build, executable, recipe.options(), input, before, then), open -> {
                        if (request == requests) {
                            stop();
                            lastOutput = Transcript.EMPTY;
                            running = recipe;
                            open.run();
                            compare();
                        }
                    });
        });
    }

    /** In the background. What it returns is for the event thread. */
    private Runnable prepare(
            Build build,
            @Nullable Executable executable,
            LoadOptions options,
            Optional<String> input,
            Optional<Image> before,
            Consumer<Session> then) {
        Load load = executable == null ? null : build.load(executable, options);
        Image image = load == null ? null : load.image();
        if (image == null) {
            List<Diagnostic> errors = load == null ? build.diagnostics() : load.diagnostics();
            return () -> failure = errors.stream()
                    .filter(Diagnostic::isError)
                    .findFirst()
                    .map(Runner::describe)
                    .orElse(null);
        }
        try {
            Program program = new Program(image, build);
            Keyboard keyboard = new Keyboard();
            input.ifPresent(keyboard::feed);
            Debugger debugger = new Debugger(program, keyboard, HistoryLimits.DEFAULT);
            boolean isSame = before.equals(Optional.of(program.image()));
            return () -> then.accept(open(
                    new Session(program, keyboard, debugger, context.background(), this::announce, this::abandon),
                    isSame));
        } catch (Fault e) {
            return () -> failure = e.reason();
        }
    }

    /** A watchpoint is on an address, which means something else in another image. */
    private Session open(Session started, boolean isSameImage) {
        session = started;
        context.loaded()
                .set(Optional.of(new AddressLife.Loaded(started.program().image(), this::valueAt)));
        failure = null;
        call = 0;
        if (!isSameImage) {
            watchpoints.clear();
        }
        arm();
        return started;
    }

    private void abandon() {
        failure = Message.of("run.abandoned");
        stop();
    }

    private void compare() {
        isStale = context.builds()
                .latest()
                .filter(build -> !recipeFor(build).equals(running))
                .isPresent();
        announce();
    }

    private void arm() {
        session()
                .ifPresent(now ->
                        now.setTraps(now.program().traps(breakpoints.store().all(), watchpoints)));
        announce();
    }

    private void announce() {
        changed.send(this);
        context.stageChanged();
    }

    private static Message describe(Diagnostic error) {
        Place place = error.place();
        return place == null ? error.message() : Message.of("run.error-at", place.toString(), error.message());
    }

    private Recipe recipeFor(Build build) {
        Link link = build.link();
        return new Recipe(
                build.reached().stream().map(file -> file.text().text()).toList(),
                link == null ? List.of() : link.units(),
                link == null ? Set.of() : context.skips().addresses(link),
                loading.get());
    }

    /** For the tooltips of every stage. */
    private Optional<String> valueAt(long address) {
        return session().filter(now -> now.progress().isEmpty()).map(now -> {
            Snapshot state = now.moment().state();
            Type type = CodeNames.globalAt(state.image(), address, null)
                    .map(global -> Values.typeAt(global.type(), address - global.address()))
                    .orElse(Type.Basic.UNKNOWN);
            return context.messages().text(Values.at(state, type, address));
        });
    }
}
