package pp10.debugger.breakpoints;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The text of a file at one time. It remembers how its lines compare with those of other versions. */
public final class TextVersion {
    private final String text;
    private final Map<TextVersion, LineMap> maps = new WeakHashMap<>();
    private @Nullable List<String> lines;

    public TextVersion(String text) {
        this.text = text;
    }

    /** What a line of another version is in this one; empty if it is not here. */
    public OptionalInt lineOf(TextVersion other, int line) {
        return text.equals(other.text)
                ? OptionalInt.of(line)
                : maps.computeIfAbsent(other, unused -> new LineMap(other.lines(), lines()))
                        .map(line);
    }

    boolean is(String otherText) {
        return text.equals(otherText);
    }

    /** Empty past the end. */
    String line(int line) {
        return line >= 1 && line <= lines().size() ? lines().get(line - 1) : "";
    }

    /** Without their indentation, which makes no line another. */
    List<String> lines() {
        if (lines == null) {
            lines = text.lines().map(String::strip).toList();
        }
        return lines;
    }
}
