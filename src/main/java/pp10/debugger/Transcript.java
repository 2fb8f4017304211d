package pp10.debugger;

import java.util.BitSet;

/**
 * The end of what the console shows at one step: the program's output, and each line of input where it was read.
 *
 * @param typed which chars of {@code text} are input; never changed
 * @param dropped how many earlier chars are no longer held
 */
public record Transcript(String text, BitSet typed, long dropped) {
    /** So that a flood of output takes no more memory than a trickle. */
    public static final int MAX_CHARS = 100_000;

    public static final Transcript EMPTY = new Transcript("", new BitSet(), 0);
}
