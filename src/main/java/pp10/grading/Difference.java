package pp10.grading;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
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
        List<String> wanted = lines(expected);
        List<String> found = lines(actual);
        for (int i = 0; i < Math.max(wanted.size(), found.size()); i++) {
            String left = i < wanted.size() ? wanted.get(i) : null;
            String right = i < found.size() ? found.get(i) : null;
            if (!Objects.equals(left, right)) {
                return Optional.of(new Difference(i + 1, left, right));
            }
        }
        return Optional.empty();
    }

    /** The lines of an output, as they are compared. */
    public static List<String> lines(String output) {
        SourceText text = new SourceText("", output.stripTrailing());
        int count = text.lineCount() == 1 && text.line(1).isEmpty() ? 0 : text.lineCount();
        return IntStream.rangeClosed(1, count)
                .mapToObj(line -> text.line(line).stripTrailing())
                .toList();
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
