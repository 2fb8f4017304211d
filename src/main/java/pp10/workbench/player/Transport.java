package pp10.workbench.player;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import pp10.scene.Scene;
import pp10.source.Messages;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;

/** The commands that move a playhead, with their keys. PageUp and PageDown are what a presenter's clicker sends. */
final class Transport {
    final Command start;
    final Command back;
    final Command play;
    final Command next;
    final Command end;

    private final Messages messages;
    private final Playhead playhead;
    private final Supplier<Scene> scene;
    private final List<Command> all = new ArrayList<>();

    Transport(Messages messages, Playhead playhead, Supplier<Scene> scene) {
        this.messages = messages;
        this.playhead = playhead;
        this.scene = scene;
        start = command("player.start", () -> playhead.jumpTo(0), KeyEvent.VK_HOME)
                .icon("skip-back");
        back = command("player.back", playhead::back, KeyEvent.VK_LEFT, KeyEvent.VK_PAGE_UP, KeyEvent.VK_UP)
                .icon("step-back");
        play = command("player.play", this::playOrPause, KeyEvent.VK_SPACE).icon("play");
        next = command("player.next", playhead::next, KeyEvent.VK_RIGHT, KeyEvent.VK_PAGE_DOWN, KeyEvent.VK_DOWN)
                .icon("step-forward");
        end = command("player.end", () -> playhead.jumpTo(scene.get().steps()), KeyEvent.VK_END)
                .icon("skip-forward");
        all.add(new Command(messages, "player.next-phase", this::nextPhase).keys(Keys.shift(KeyEvent.VK_RIGHT)));
        all.add(new Command(messages, "player.last-phase", this::lastPhase).keys(Keys.shift(KeyEvent.VK_LEFT)));
        playhead.playing().onChange(isPlaying -> {
            play.setLabel(messages.text(isPlaying ? "player.pause" : "player.play"));
            play.icon(isPlaying ? "pause" : "play");
        });
    }

    /** The keys work from anywhere in the window that has no use for them itself, while the view shows. */
    void bindIn(JComponent view) {
        for (Command command : all) {
            command.bindIn(view, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
            command.bindIn(view, JComponent.WHEN_IN_FOCUSED_WINDOW);
        }
    }

    void disableBecause(@Nullable String why) {
        all.forEach(command -> command.disableBecause(why));
    }

    /** Plays the first step of a phase. */
    void enter(Scene.Phase phase) {
        playhead.jumpTo(phase.start());
        playhead.glideTo(Math.min(phase.end(), phase.start() + 1));
    }

    private void playOrPause() {
        if (playhead.playing().get()) {
            playhead.pause();
        } else {
            playhead.play();
        }
    }

    private void nextPhase() {
        int step = Scene.stepAt(playhead.target());
        scene.get().phases().stream()
                .filter(phase -> phase.start() > step)
                .findFirst()
                .ifPresentOrElse(this::enter, () -> playhead.jumpTo(scene.get().steps()));
    }

    private void lastPhase() {
        int step = Scene.stepAt(playhead.target());
        scene.get().phases().stream()
                .filter(phase -> phase.start() < step)
                .reduce((earlier, later) -> later)
                .ifPresentOrElse(this::enter, () -> playhead.jumpTo(0));
    }

    private Command command(String key, Runnable work, int... keyCodes) {
        Command command = new Command(messages, key, work)
                .keys(Arrays.stream(keyCodes).mapToObj(Keys::plain).toArray(KeyStroke[]::new));
        all.add(command);
        return command;
    }
}
