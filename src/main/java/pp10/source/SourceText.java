package pp10.source;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The text of one file, with the name that diagnostics call it by. A line ends at LF, CRLF or CR. */
public final class SourceText {
    /** The largest source file, in bytes. */
    public static final int MAX_BYTES = 16 << 20;

    public static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String name;
    private final String text;
    private final int[] lineStarts;

    /** The offsets of the characters that take two chars. With these, a column is found with no walk along its line. */
    private final int[] pairs;

    public SourceText(String name, String text) {
        this.name = name;
        this.text = text;
        this.lineStarts = findLineStarts(text);
        this.pairs = findPairs(text);
    }

    public String name() {
        return name;
    }

    /** The name with no folder, which is all that an object may record if it is to be the same everywhere. */
    public String fileName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    public String text() {
        return text;
    }

    public int lineCount() {
        return lineStarts.length;
    }

    /** The text of a line, counted from 1, without its line end. */
    public String line(int line) {
        return text.substring(lineStart(line), lineEnd(line));
    }

    /** The offset at which the text of a line stops, before its line end. */
    int lineEnd(int line) {
        int start = lineStarts[line - 1];
        int end = line < lineCount() ? lineStarts[line] : text.length();
        while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return end;
    }

    /** The offset at which a line, counted from 1, starts. */
    public int lineStart(int line) {
        return lineStarts[line - 1];
    }

    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return Math.max(1, found >= 0 ? found + 1 : -found - 1);
    }

    public Position position(int offset) {
        int line = lineAt(offset);
        int start = Math.min(lineStarts[line - 1], offset);
        return new Position(line, codePoints(start, offset) + 1);
    }

    public Place place(Span span) {
        return new Place(name, position(span.start()), codePoints(span.start(), span.end()));
    }

    /** The reverse of {@link #place}. A place with no column is its whole line; one past the end is clamped. */
    public Span span(Place place) {
        int line = Math.max(1, Math.min(place.line(), lineCount()));
        int lineStart = lineStarts[line - 1];
        if (place.column() == 0) {
            return new Span(lineStart, lineEnd(line));
        }
        int start = advance(lineStart, place.column() - 1);
        return new Span(start, advance(start, place.length()));
    }

    int codePoints(int start, int end) {
        return start == end ? 0 : end - start - (pairsBefore(end - 1) - pairsBefore(start));
    }

    int advance(int offset, int codePoints) {
        int end = offset + Math.max(0, Math.min(codePoints, text.length() - offset));
        for (int i = pairsBefore(offset); i < pairs.length && pairs[i] < end; i++) {
            end++;
        }
        return Math.min(end, text.length());
    }

    private int pairsBefore(int offset) {
        int found = Arrays.binarySearch(pairs, offset);
        return found >= 0 ? found : -found - 1;
    }

    private static int[] findPairs(String text) {
        // Most texts have none, which the library can tell without reading them.
        if (text.codePointCount(0, text.length()) == text.length()) {
            return new int[0];
        }
        return IntStream.range(0, text.length())
                .filter(i -> Character.isSupplementaryCodePoint(text.codePointAt(i)))
                .toArray();
    }

    private static int[] findLineStarts(String text) {
        IntStream.Builder starts = IntStream.builder();
        // No editor shows a byte-order mark, so it must not shift the columns of the first line.
        starts.add(!text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        return starts.build().toArray();
    }
}
