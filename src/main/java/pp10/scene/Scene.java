package pp10.scene;

import java.util.List;
import pp10.source.Message;

/**
 * Something that can be played step by step: a link or a load. Its picture depends on nothing but the size and the
 * position, which runs from 0 to the number of steps. At 3, three steps are done; at 3.5, the fourth is half way.
 */
public interface Scene {
    /** The steps from {@code start} up to, but not including, {@code end}. One that is never reached has none. */
    record Phase(Message name, int start, int end) {}

    /** The sentence under the picture. {@code isAlarm} marks a step that fails, or that was tampered with. */
    record Caption(Message text, boolean isAlarm) {}

    /** The step that is under way, or has just ended; -1 before the first. */
    static int stepAt(double position) {
        return (int) Math.ceil(position) - 1;
    }

    int steps();

    List<Phase> phases();

    /** For step -1, an introduction. */
    Caption caption(int step);

    void paint(Pen pen, Box area, double position);
}
