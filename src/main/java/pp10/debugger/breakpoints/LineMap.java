package pp10.debugger.breakpoints;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a line of one version of a text in another version. */
final class LineMap {
    /** Comparing takes time in the square of what has changed. Past this many lines, the nearest twin is taken. */
    private static final int MAX_COMPARED = 3000;

    private final List<String> from;
    private final List<String> to;
    private final int sameAtStart;
    private final int sameAtEnd;
    private final @Nullable List<AbstractDelta<String>> changes;

    LineMap(List<String> from, List<String> to) {
        this.from = from;
        this.to = to;
        int shorter = Math.min(from.size(), to.size());
        int start = 0;
        while (start < shorter && from.get(start).equals(to.get(start))) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && from.get(from.size() - 1 - end).equals(to.get(to.size() - 1 - end))) {
            end++;
        }
        sameAtStart = start;
        sameAtEnd = end;
        List<String> before = from.subList(start, from.size() - end);
        List<String> after = to.subList(start, to.size() - end);
        changes = before.size() + after.size() > MAX_COMPARED
                ? null
                : DiffUtils.diff(before, after).getDeltas();
    }

    /** The line that has some content and is nearest to another line. Lines count from 1. */
    static OptionalInt nearest(List<String> lines, String content, int near) {
        return IntStream.rangeClosed(1, lines.size())
                .filter(line -> lines.get(line - 1).equals(content))
                .reduce((a, b) -> Math.abs(b - near) < Math.abs(a - near) ? b : a);
    }

    /** What a line has become, even if it was edited; empty if it was deleted. Lines count from 1. */
    OptionalInt map(int line) {
        if (line <= sameAtStart) {
            return OptionalInt.of(line);
        }
        if (line > from.size() - sameAtEnd) {
            return OptionalInt.of(line + to.size() - from.size());
        }
        if (changes == null) {
            return nearest(to, from.get(line - 1), line);
        }
        int shift = 0;
        for (AbstractDelta<String> change : changes) {
            int inside = line - 1 - sameAtStart - change.getSource().getPosition();
            if (inside >= 0 && inside < change.getSource().size()) {
                return inChange(from.get(line - 1), change);
            }
            shift +=
                    inside >= 0 ? change.getTarget().size() - change.getSource().size() : 0;
        }
        return OptionalInt.of(line + shift);
    }

    /** A line that was moved is found whole elsewhere. One that was edited is the new line that is most like it. */
    private OptionalInt inChange(String content, AbstractDelta<String> own) {
        for (AbstractDelta<String> change : Objects.requireNonNull(changes)) {
            int found = change.getTarget().getLines().indexOf(content);
            if (found >= 0) {
                return OptionalInt.of(sameAtStart + change.getTarget().getPosition() + found + 1);
            }
        }
        List<String> candidates = own.getTarget().getLines();
        return IntStream.range(0, candidates.size())
                .reduce((a, b) -> likeness(content, candidates.get(b)) > likeness(content, candidates.get(a)) ? b : a)
                .stream()
                .map(index -> sameAtStart + own.getTarget().getPosition() + index + 1)
                .findFirst();
    }

    /** How many chars two lines share at their two ends. */
    private static int likeness(String a, String b) {
        int shorter = Math.min(a.length(), b.length());
        int start = 0;
        while (start < shorter && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && a.charAt(a.length() - 1 - end) == b.charAt(b.length() - 1 - end)) {
            end++;
        }
        return start + end;
    }
}
