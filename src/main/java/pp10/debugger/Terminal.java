package pp10.debugger;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import pp10.vm.Input;
import pp10.vm.Output;

/** The machine's input and output in the debugger. What it shows can be saved and restored with the machine. */
final class Terminal implements Input, Output {
    /** {@code echoed} is how much of the input the transcript has shown. */
    record Saved(Transcript transcript, int echoed) {}

    private final Keyboard keyboard;
    private final StringBuilder text = new StringBuilder();
    private BitSet typed = new BitSet();
    private long dropped;
    private int echoed;

    /** Reused while nothing changes, so that checkpoints share it. */
    private @Nullable Saved saved;

    Terminal(Keyboard keyboard) {
        this.keyboard = keyboard;
    }

    @Override
    public int at(long position) {
        int c = keyboard.at(position);
        if (c >= 0 && position >= echoed) {
            int end = keyboard.endOfLine(position);
            String line = keyboard.textFrom(echoed, end - echoed);
            echoed = end;
            typed.set(text.length(), text.length() + line.length());
            print(line);
        }
        return c;
    }

    @Override
    public void print(String more) {
        text.append(more);
        saved = null;
        // Trimming moves all the text, so it waits until there is as much again to drop.
        if (text.length() > 2 * Transcript.MAX_CHARS) {
            trim();
        }
    }

    /** How many chars the console has shown, dropped ones included. */
    long length() {
        return dropped + text.length();
    }

    Saved save() {
        if (saved == null) {
            trim();
            saved = new Saved(new Transcript(text.toString(), (BitSet) typed.clone(), dropped), echoed);
        }
        return saved;
    }

    void restore(Saved earlier) {
        text.setLength(0);
        text.append(earlier.transcript().text());
        typed = (BitSet) earlier.transcript().typed().clone();
        dropped = earlier.transcript().dropped();
        echoed = earlier.echoed();
        saved = earlier;
    }

    private void trim() {
        int excess = text.length() - Transcript.MAX_CHARS;
        if (excess > 0) {
            typed = typed.get(excess, text.length());
            text.delete(0, excess);
            dropped += excess;
        }
    }
}
