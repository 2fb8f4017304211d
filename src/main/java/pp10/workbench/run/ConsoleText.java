package pp10.workbench.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pp10.debugger.Transcript;
import pp10.source.Span;

/**
 * The end of a transcript, broken into rows of a fixed width. Swing's own wrapping lays out the whole text again at each
 * change, which a flood of output or one endless line would make slow.
 */
final class ConsoleText {
    private static final int MAX_ROWS = 2000;

    private final Transcript transcript;
    private final StringBuilder text = new StringBuilder();

    /** For each char of {@code text}, and for its end, the index in the transcript's text. */
    private final int[] origins;

    /** {@code heading} is the first row if anything is left out, and {@code most} bounds the chars that are shown. */
    ConsoleText(Transcript transcript, int columns, int most, String heading) {
        this.transcript = transcript;
        String all = transcript.text();
        int start = Math.max(0, all.length() - most);
        for (int i = all.length(), rows = 0; i > start; i--) {
            if (all.charAt(i - 1) == '\n' && ++rows > MAX_ROWS) {
                start = i;
            }
        }
        if (start > 0 || transcript.dropped() > 0) {
            text.append(heading).append('\n');
        }
        origins = new int[text.length() + 2 * (all.length() - start) + 1];
        Arrays.fill(origins, 0, text.length(), start);
        int column = 0;
        for (int i = start; i < all.length(); i++) {
            char c = all.charAt(i);
            if (column >= columns && c != '\n' && !Character.isLowSurrogate(c)) {
                append('\n', i);
                column = 0;
            }
            append(c, i);
            column = c == '\n' ? 0 : column + 1;
        }
        origins[text.length()] = all.length();
    }

    String text() {
        return text.toString();
    }

    /** Which char of the whole run's console stands at an offset. */
    long indexOf(int offset) {
        return transcript.dropped() + origins[Math.min(offset, text.length())];
    }

    /** The stretches that were typed, each within one row. */
    List<Span> typed() {
        List<Span> spans = new ArrayList<>();
        int start = -1;
        for (int i = 0; i <= text.length(); i++) {
            boolean isTyped = i < text.length()
                    && text.charAt(i) != '\n'
                    && transcript.typed().get(origins[i]);
            if (isTyped && start < 0) {
                start = i;
            } else if (!isTyped && start >= 0) {
                spans.add(new Span(start, i));
                start = -1;
            }
        }
        return spans;
    }

    private void append(char c, int origin) {
        origins[text.length()] = origin;
        text.append(c);
    }
}
