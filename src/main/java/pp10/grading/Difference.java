package pp10.grading;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.source.Message;
import pp10.source.SourceText;

/**
 * The first line where an output is not the expected one. Line ends, spaces at the end of a line and blank lines at the
 * very end do not count.
 *
 * @param expected null if the expected output has ended
 * @param actual null if the program's output has ended
 */
public record Difference(
        int line, @Nullable String expected, @Nullable String actual) {
    private static final int SHOWN = 100;

    public static Optional<Difference> between(String expected, String actual) {
        // A flood has millions of lines, so they are made one at a time.
        Iterator<String> wanted = lines(expected).iterator();
        Iterator<String> found = lines(actual).iterator();
        for (int line = 1; wanted.hasNext() || found.hasNext(); line++) {
            String left = wanted.hasNext() ? wanted.next() : null;
            String right = found.hasNext() ? found.next() : null;
            if (!Objects.equals(left, right)) {
                return Optional.of(new Difference(line, left, right));
            }
        }
        return Optional.empty();
    }

    /** The lines of an output, as they are compared. */
    public static Stream<String> lines(String output) {
        int start = output.indexOf(SourceText.BYTE_ORDER_MARK) == 0 ? 1 : 0;
        return output.substring(start).stripTrailing().lines().map(String::stripTrailing);
    }

    public Message message() {
        return Message.of("grading.differs", line, shown(expected), shown(actual));
    }

    /** A long line is shown from a little before the first character that differs. */
    private Object shown(@Nullable String text) {
        if (text == null) {
            return Message.of("grading.nothing-more");
        }
        int first =
                expected == null || actual == null ? 0 : Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
        int start = first < SHOWN ? 0 : first - SHOWN / 2;
        int end = Math.min(text.length(), start + SHOWN);
        return "'" + (start > 0 ? "…" : "") + text.substring(start, end) + (end < text.length() ? "…" : "") + "'";
    }
}
