package pp10.workbench.run;

import java.awt.event.KeyEvent;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import pp10.debugger.Moment;
import pp10.debugger.Move;
import pp10.debugger.Program;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Menus;
import pp10.workbench.StageId;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;

/** The commands that move a run. Each move has a key, and the same key with Shift makes it backward. */
final class Controls {
    private final Context context;
    private final Messages messages;
    private final Runner runner;
    private final Map<Move, Command> forward = new EnumMap<>(Move.class);
    private final Map<Move, Command> backward = new EnumMap<>(Move.class);
    private final Timer ticks = new Timer(0, event -> tick());

    final Command toCursor;
    final Command backToCursor;
    final Command slowMotion;
    final Command restart;
    final Command stop;

    /** {@code cursor} gives the code addresses that the user is pointing at. */
    Controls(Context context, Runner runner, Function<Program, BitSet> cursor) {
        this.context = context;
        this.messages = context.messages();
        this.runner = runner;
        add(Move.INSTRUCTION, "step-forward", "step-back", Keys.plain(KeyEvent.VK_F6));
        add(Move.INTO, "arrow-down-to-dot", "corner-left-up", Keys.plain(KeyEvent.VK_F7));
        add(Move.OVER, "redo-dot", "undo-dot", Keys.plain(KeyEvent.VK_F8));
        add(Move.OUT, "arrow-up-from-dot", "corner-up-left", Keys.menu(KeyEvent.VK_F8));
        add(Move.CONTINUE, "fast-forward", "rewind", Keys.plain(KeyEvent.VK_F9));
        toCursor = new Command(messages, "run.to-cursor", () -> runTo(cursor, true))
                .icon("text-cursor")
                .keys(Keys.plain(KeyEvent.VK_F4));
        backToCursor = new Command(messages, "run.back-to-cursor", () -> runTo(cursor, false))
                .keys(Keys.shift(KeyEvent.VK_F4));
        slowMotion = new Command(messages, "run.slow-motion", this::switchSlowMotion)
                .icon("snail")
                .keys(Keys.menu(KeyEvent.VK_F6))
                .selected(false);
        restart = new Command(messages, "run.restart", () -> start(Runner.Start.PAUSED))
                .icon("rotate-ccw")
                .keys(Keys.menuShift(KeyEvent.VK_F5));
        stop = new Command(messages, "run.stop", runner::stop).icon("square").keys(Keys.shift(KeyEvent.VK_F5));
        setPace(pace());
        runner.changed().listen(changed -> update());
        update();
    }

    Command of(Move move, boolean isForward) {
        return Objects.requireNonNull((isForward ? forward : backward).get(move));
    }

    void start(Runner.Start how) {
        endSlowMotion();
        context.stage().set(StageId.RUN);
        runner.start(how, Optional.empty());
    }

    /** Instructions a second, in slow motion. */
    int pace() {
        return context.settings().number("slow-motion", 2, 1, 20);
    }

    void setPace(int perSecond) {
        context.settings().put("slow-motion", perSecond);
        ticks.setDelay(1000 / perSecond);
    }

    void endSlowMotion() {
        ticks.stop();
        slowMotion.selected(false);
    }

    void addTo(Menus menus) {
        menus.add(Menus.Id.RUN, restart, stop);
        menus.add(
                Menus.Id.RUN,
                Stream.concat(forward.values().stream(), Stream.of(toCursor, slowMotion))
                        .toArray(Command[]::new));
        menus.add(
                Menus.Id.RUN,
                Stream.concat(backward.values().stream(), Stream.of(backToCursor))
                        .toArray(Command[]::new));
    }

    private void add(Move move, String icon, String backIcon, KeyStroke key) {
        String name = move.name().toLowerCase(Locale.ROOT);
        KeyStroke shifted = KeyStroke.getKeyStroke(key.getKeyCode(), key.getModifiers() | KeyEvent.SHIFT_DOWN_MASK);
        forward.put(
                move,
                new Command(messages, "run.forward." + name, () -> move(move, true))
                        .icon(icon)
                        .keys(key));
        backward.put(
                move,
                new Command(messages, "run.backward." + name, () -> move(move, false))
                        .icon(backIcon)
                        .keys(shifted));
    }

    /** While the run is moving, Continue is Pause. With no run, a move starts one. */
    private void move(Move move, boolean isForward) {
        boolean pauses = move == Move.CONTINUE && isForward && isMoving();
        endSlowMotion();
        context.stage().set(StageId.RUN);
        if (runner.session().isEmpty()) {
            start(move == Move.CONTINUE ? Runner.Start.RUNNING : Runner.Start.PAUSED);
        } else if (pauses) {
            runner.session().get().pause();
        } else {
            runner.command(debugger -> debugger.move(move, isForward));
        }
        update();
    }

    private void runTo(Function<Program, BitSet> cursor, boolean isForward) {
        context.attempt();
        endSlowMotion();
        runner.withSession(session -> {
            BitSet addresses = cursor.apply(session.program());
            if (addresses.isEmpty()) {
                context.refuse(Message.of("run.no-code-here"));
            } else {
                runner.command(debugger -> debugger.runTo(addresses, isForward));
                context.stage().set(StageId.RUN);
            }
        });
    }

    private void switchSlowMotion() {
        ticks.stop();
        if (slowMotion.isSelected()) {
            context.stage().set(StageId.RUN);
            runner.withSession(session -> {
                session.pause();
                slowMotion.selected(true);
                runner.command(debugger -> debugger.move(Move.INSTRUCTION, true));
                ticks.setInitialDelay(ticks.getDelay());
                ticks.start();
            });
        }
        update();
    }

    /** Slow motion waits for input as any run does, and ends at a breakpoint. */
    private void tick() {
        Session session = runner.session().orElse(null);
        if (session != null && !session.isBusy() && session.moment().status() == Moment.Status.PAUSED) {
            if (session.moment().notice() == null) {
                runner.command(debugger -> debugger.move(Move.INSTRUCTION, true));
            } else {
                endSlowMotion();
                update();
            }
        }
    }

    private boolean isMoving() {
        return ticks.isRunning() || runner.session().flatMap(Session::progress).isPresent();
    }

    private void update() {
        Moment moment = runner.moment().orElse(null);
        if (moment == null || !moment.canGoOn()) {
            endSlowMotion();
        }
        boolean isRunning = runner.session().flatMap(Session::progress).isPresent();
        String noRun = moment == null ? messages.text("run.why.no-run") : null;
        String ahead = moment != null && !moment.canGoOn() ? messages.text("run.why.ended") : null;
        String behind = moment != null && moment.step() == 0 ? messages.text("run.why.at-start") : noRun;
        if (isRunning) {
            ahead = messages.text("run.why.running");
            behind = ahead;
        }
        String inBody =
                moment != null && moment.memory().calls().size() == 1 ? messages.text("run.why.no-call") : noRun;
        for (Move move : Move.values()) {
            String noCall = move == Move.OUT ? inBody : null;
            of(move, false).disableBecause(behind != null ? behind : noCall);
            of(move, true).disableBecause(move == Move.CONTINUE && isMoving() ? null : ahead != null ? ahead : noCall);
        }
        Command go = of(Move.CONTINUE, true);
        String label = isMoving() ? messages.text("run.pause") : messages.text(go.id());
        if (!label.equals(go.label())) {
            go.icon(isMoving() ? "pause" : "fast-forward").setLabel(label);
        }
        toCursor.disableBecause(ahead);
        slowMotion.disableBecause(ahead);
        backToCursor.disableBecause(behind);
        restart.disableBecause(noRun);
        stop.disableBecause(noRun);
    }
}
