package pp10.debugger;

import java.io.StringReader;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import pp10.vm.Input;
import pp10.vm.ReaderInput;

/**
 * All that has been typed for one run. It is kept when the run goes back, which is how input is replayed. Any thread
 * may type.
 */
public final class Keyboard {
    private int[] typed = new int[64];
    private int length;
    private boolean ended;

    /** Mistyped text stays in the console, as in a terminal, but the program reads it as spaces. */
    private final BitSet rejected = new BitSet();

    private boolean hasFile;

    /** Adds whole lines. Once the input has ended, this does nothing. */
    public void type(String lines) {
        add(codePointsOf(lines), false);
    }

    /** Adds the text of a file, which is the last of the input. */
    public void feed(String text) {
        add(codePointsOf(text), true);
    }

    public synchronized void end() {
        ended = true;
    }

    public synchronized boolean isEnded() {
        return ended;
    }

    /** What was typed from a position on, cut short after {@code most} code points. */
    public synchronized String textFrom(long position, int most) {
        int from = (int) Math.min(position, length);
        return new String(typed, from, Math.min(most, length - from));
    }

    synchronized int at(long position) {
        if (position >= length) {
            return ended ? Input.END : Input.PENDING;
        }
        return rejected.get((int) position) ? ' ' : typed[(int) position];
    }

    /** The position after the line that holds a position. */
    synchronized int endOfLine(long position) {
        int end = (int) position;
        while (end < length && typed[end] != '\n') {
            end++;
        }
        return Math.min(length, end + 1);
    }

    /**
     * Lets the user type again from the next word on. No earlier read has looked further than the space before that
     * word, so the past does not change. False if nothing more can be typed.
     */
    synchronized boolean reject(long position) {
        if (!ended) {
            int word = (int) position;
            while (word < length && Character.isWhitespace(typed[word])) {
                word++;
            }
            rejected.set(word, length);
        }
        return !ended;
    }

    /** A new future may ask other questions, so the answers that it has not reached are dropped. A file is kept. */
    synchronized void forgetFrom(long position) {
        if (!hasFile && position < length) {
            rejected.clear((int) position, length);
            length = (int) position;
            ended = false;
        }
    }

    private synchronized void add(int[] more, boolean isFile) {
        if (!ended) {
            if (length + more.length > typed.length) {
                typed = Arrays.copyOf(typed, Math.max(2 * typed.length, length + more.length));
            }
            System.arraycopy(more, 0, typed, length, more.length);
            length += more.length;
            hasFile = isFile;
            ended = isFile;
        }
    }

    /** As the command line would read them. A large file takes a while, so no lock is held. */
    private static int[] codePointsOf(String text) {
        Input input = new ReaderInput(new StringReader(text), () -> {});
        return IntStream.iterate(0, position -> position + 1)
                .map(input::at)
                .takeWhile(c -> c != Input.END)
                .toArray();
    }
}
