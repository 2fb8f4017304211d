package pp10.workbench.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Time is fed by hand, in one turn of the event thread, so the playhead's own timer never gets a word in. */
class PlayheadTest {
    private static final Offset<Double> CLOSE = Offset.offset(1e-9);

    private final Playhead playhead = new Playhead();

    @Test
    void playingMovesThenRestsAndStopsItsTimerAtTheEnd() throws Exception {
        onEventThread(() -> {
            playhead.play();
            assertThat(after(0.6)).isCloseTo(0.5, CLOSE);
            assertThat(after(1.5)).isEqualTo(1);
            assertThat(after(1.0)).isCloseTo(1.5, CLOSE);
            playhead.setSpeed(64);
            assertThat(after(1)).isEqualTo(5);
            assertThat(playhead.playing().get()).isFalse();
            assertThat(playhead.isMoving()).isFalse();
        });
    }

    @Test
    void everyPressOfAClickerCounts() throws Exception {
        onEventThread(() -> {
            playhead.next();
            after(0.1);
            playhead.next();
            playhead.next();
            assertThat(after(9)).isEqualTo(3);
            playhead.back();
            playhead.back();
            assertThat(after(9)).isEqualTo(1);
            assertThat(playhead.isMoving()).isFalse();
        });
    }

    @Test
    void withNoMotionThePositionIsAlwaysWhole() throws Exception {
        onEventThread(() -> {
            playhead.setMotion(false);
            playhead.next();
            assertThat(playhead.position().get()).isEqualTo(1);
            playhead.play();
            assertThat(List.of(after(0.1), after(2), after(0.5))).containsExactly(2.0, 2.0, 3.0);
        });
    }

    private double after(double seconds) {
        playhead.advance(seconds);
        return playhead.position().get();
    }

    private void onEventThread(Runnable test) throws Exception {
        EventQueue.invokeAndWait(() -> {
            playhead.reset(5, 0);
            test.run();
            playhead.pause();
        });
    }
}
