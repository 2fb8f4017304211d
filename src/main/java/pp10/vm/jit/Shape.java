package pp10.vm.jit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pp10.vm.CellKind;
import pp10.vm.MachineState;

/**
 * The stack at one instruction. A position counts cells from the first free one when the region was entered.
 *
 * @param depth the position of the first free cell
 * @param frames the positions of the frames that are known, the outermost first; FP is on the last
 * @param addresses by position, what was known of the addresses that wait on the stack when they were written there
 */
record Shape(int depth, List<Integer> frames, Map<Integer, Extent> addresses) {
    static final Shape AT_CALL = new Shape(0, List.of(), Map.of());

    /** The frames of the current call, as they are now. Generated code checks each one before it relies on it. */
    static Shape of(MachineState state) {
        List<Integer> frames = new ArrayList<>();
        int bottom = state.image().dataStart() + state.image().globals();
        long frame = state.fp();
        for (int cell = state.sp(); cell >= frame && frame >= bottom; cell--) {
            if (state.peek(cell).orElseThrow().kind() == CellKind.RETURN_ADDRESS) {
                break;
            }
            if (cell == frame) {
                frames.add(0, cell - state.sp() - 1);
                frame = state.valueAt(cell);
            }
        }
        return new Shape(0, frames, Map.of());
    }

    /** The addresses need not match: each is checked when it is used. */
    boolean matches(Shape other) {
        return depth == other.depth && frames.equals(other.frames);
    }
}
