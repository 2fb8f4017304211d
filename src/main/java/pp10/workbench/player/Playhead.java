package pp10.workbench.player;

import javax.swing.Timer;
import pp10.scene.Easing;
import pp10.workbench.ui.Value;

/** The position in a scene, and its motion. Its timer runs only while there is somewhere to go. */
public final class Playhead {
    private static final double STEP_SECONDS = 1.2;
    private static final double READING_SECONDS = 1.3;

    /** Going back is undoing, not teaching, so it is brisk. */
    private static final double BACKWARD_HASTE = 3;

    private final Value<Double> position = new Value<>(0.0);
    private final Value<Boolean> playing = new Value<>(false);
    private final Timer timer = new Timer(16, event -> tick());
    private int steps;
    private double target;
    private double speed = 1;
    private boolean hasMotion = true;
    private double rest;
    private long lastTick;

    public Value<Double> position() {
        return position;
    }

    public Value<Boolean> playing() {
        return playing;
    }

    /** Where it will come to rest, unless it is playing. */
    public double target() {
        return playing.get() ? position.get() : target;
    }

    public boolean isMoving() {
        return timer.isRunning();
    }

    public boolean hasMotion() {
        return hasMotion;
    }

    public void setSpeed(double factor) {
        speed = factor;
    }

    public void setMotion(boolean isOn) {
        hasMotion = isOn;
    }

    /** Takes up a scene of another length, at a position, and goes on playing if it was. */
    public void reset(int newSteps, double at) {
        boolean wasPlaying = playing.get();
        steps = newSteps;
        jumpTo(at);
        if (wasPlaying && at < steps) {
            play();
        }
    }

    /** From the end, it starts again. */
    public void play() {
        jumpTo(position.get() >= steps ? 0 : position.get());
        target = steps;
        playing.set(true);
        start();
    }

    public void pause() {
        jumpTo(position.get());
    }

    public void jumpTo(double at) {
        timer.stop();
        rest = 0;

        target = Easing.clamp(at, 0, steps);
        playing.set(false);
        position.set(target);
    }

    /** Each press counts, even during the motion of the last one, so a clicker never lags. */
    public void next() {
        jumpTo(target());
        glideTo(Math.floor(target) + 1);
    }

    public void back() {
        jumpTo(target());
        glideTo(Math.ceil(target) - 1);
    }

    public void glideTo(double at) {
        double from = position.get();
        jumpTo(hasMotion ? from : at);
        target = Easing.clamp(at, 0, steps);
        if (position.get() != target) {
            start();
        }
    }

    /** Lets some time go by. */
    void advance(double seconds) {
        double left = seconds * speed;
        double at = position.get();
        while (left > 0 && at != target) {
            double rested = Math.min(left, rest);
            rest -= rested;
            left -= rested;
            boolean isForward = target > at;
            double stop = isForward ? Math.min(target, Math.floor(at) + 1) : target;
            double pace = (isForward ? 1 : BACKWARD_HASTE) / STEP_SECONDS;
            double needed = hasMotion ? Math.abs(stop - at) / pace : 0;
            if (rest > 0 || left < needed) {
                at += Math.copySign(left * pace, stop - at);
                break;
            }
            at = stop;
            left -= needed;
            rest = playing.get() ? READING_SECONDS + (hasMotion ? 0 : STEP_SECONDS) : 0;
        }
        if (at == target) {
            jumpTo(at);
        } else {
            position.set(at);
        }
    }

    private void start() {
        lastTick = System.nanoTime();
        timer.start();
    }

    private void tick() {
        long now = System.nanoTime();
        double seconds = (now - lastTick) / 1e9;
        lastTick = now;
        advance(seconds);
    }
}
