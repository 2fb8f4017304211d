package pp10.object.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pp10.source.Code;
import pp10.source.DiagnosticException;
import pp10.source.Excerpts;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.Place;
import pp10.source.Position;
import pp10.source.SourceText;
import pp10.source.Span;

/** Reads the words of one line, from left to right. A {@code #} or a {@code ;} where a line may end starts a comment. */
public final class Words {
    private static final Pattern REAL = Pattern.compile("[+-]?\\d++(\\.\\d++)?+([eE][+-]?\\d++)?+");

    /** So many digits always fit in a long. */
    private static final int PLAIN_DIGITS = 18;

    private final SourceText source;
    private final Code errorCode;
    private final int line;
    private final String text;
    private int at;
    private int wordStart;

    public Words(SourceText source, int line, Code errorCode) {
        this.source = source;
        this.errorCode = errorCode;
        this.line = line;
        this.text = source.line(line);
    }

    /** The first line that is neither blank nor a comment. */
    public static Optional<Words> firstLine(SourceText source) {
        for (int line = 1; line <= source.lineCount(); line++) {
            Words words = new Words(source, line, Code.SYNTAX);
            if (!words.atEnd()) {
                return Optional.of(words);
            }
        }
        return Optional.empty();
    }

    public int line() {
        return line;
    }

    public boolean atEnd() {
        int c = peek();
        return c < 0 || c == '#' || c == ';';
    }

    public void end() throws DiagnosticException {
        if (!atEnd()) {
            throw expected(Message.of("format.line-end"));
        }
    }

    public boolean atSign(char sign) {
        return peek() == sign;
    }

    public boolean atName() {
        return peek() >= 0 && Names.isStart(peek());
    }

    public boolean atNumber() {
        int c = peek();
        return (c >= '0' && c <= '9') || c == '-' || c == '+';
    }

    /** Takes a sign or a keyword, in any letter case, if it comes next. */
    public boolean accept(String word) {
        int first = peek();
        if (first < 0 || Character.toLowerCase(first) != Character.toLowerCase(word.charAt(0))) {
            return false;
        }
        int end = at + word.length();
        boolean runsOn = Names.isPart(word.charAt(word.length() - 1))
                && end < text.length()
                && Names.isPart(text.codePointAt(end));
        if (runsOn || !text.regionMatches(true, at, word, 0, word.length())) {
            return false;
        }
        moveTo(end);
        return true;
    }

    public void expect(String word) throws DiagnosticException {
        if (!accept(word)) {
            throw expected("'" + word + "'");
        }
    }

    public String name() throws DiagnosticException {
        if (!atName()) {
            throw expected(Message.of("format.a-name"));
        }
        return take(endOfWord(at));
    }

    /** A name if one comes next. */
    public String nameOr(String otherwise) {
        return atName() ? take(endOfWord(at)) : otherwise;
    }

    /** A whole number: decimal, or with the prefix 0b, 0o or 0x. */
    public long number() throws DiagnosticException {
        if (!atNumber()) {
            throw expected(Message.of("format.a-number"));
        }
        long plain = plainNumber();
        if (plain >= 0) {
            return plain;
        }
        String word = take(endOfWord(at + 1));
        int sign = Character.isDigit(word.charAt(0)) ? 0 : 1;
        int prefix =
                word.length() > sign + 2 && word.charAt(sign) == '0' ? "bBoOxX".indexOf(word.charAt(sign + 1)) : -1;
        try {
            return prefix < 0
                    ? Long.parseLong(word)
                    : Long.parseLong(
                            word.substring(0, sign) + word.substring(sign + 2), prefix < 2 ? 2 : prefix < 4 ? 8 : 16);
        } catch (NumberFormatException e) {
            throw error(Message.of("format.bad-number", shortened(word)));
        }
    }

    /** Nearly every number is a few digits, and a file may hold millions. Takes one such, or else gives -1. */
    private long plainNumber() {
        long value = 0;
        int end = at;
        while (end < text.length() && end - at < PLAIN_DIGITS && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            value = 10 * value + (text.charAt(end++) - '0');
        }
        if (end == at || endOfWord(end) > end) {
            return -1;
        }
        moveTo(end);
        return value;
    }

    public int number(int low, int high) throws DiagnosticException {
        long value = number();
        if (value < low || value > high) {
            throw error(
                    low > high
                            ? Message.of("format.no-room", value)
                            : Message.of("format.out-of-range", value, low, high));
        }
        return (int) value;
    }

    public double real() throws DiagnosticException {
        peek();
        Matcher matcher = REAL.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            throw expected(Message.of("format.a-number"));
        }
        String word = take(matcher.end());
        double value = Double.parseDouble(word);
        if (Double.isInfinite(value)) {
            throw error(Message.of("format.bad-number", shortened(word)));
        }
        return value;
    }

    /** A string in Pascal's quotes. */
    public String string() throws DiagnosticException {
        if (peek() != '\'') {
            throw expected(Message.of("format.a-string"));
        }
        int close = text.indexOf('\'', at + 1);
        while (close >= 0 && text.startsWith("''", close)) {
            close = text.indexOf('\'', close + 2);
        }
        String quoted = take(close < 0 ? text.length() : close + 1);
        if (close < 0) {
            throw error(Message.of("format.unclosed-string"));
        }
        return quoted.substring(1, quoted.length() - 1).replace("''", "'");
    }

    /** Where the word stands that was just read. It is cheaper to keep than its place. */
    Span span() {
        return new Span(source.lineStart(line) + wordStart, source.lineStart(line) + at);
    }

    /** The place of the word that was read last. */
    public Place place() {
        Position position = source.position(source.lineStart(line) + wordStart);
        return new Place(
                source.name(),
                position,
                Math.max(1, text.substring(wordStart, at).strip().length()));
    }

    /** An error about the word that was read last. */
    public DiagnosticException error(Message message) {
        return new DiagnosticException(errorCode, place(), message);
    }

    /** An error about the word that comes next. */
    public DiagnosticException expected(Object wanted) {
        if (atEnd()) {
            wordStart = at;
            return error(Message.of("format.expected-more", wanted));
        }
        String found = take(Math.max(endOfWord(at), text.offsetByCodePoints(at, 1)));
        return error(Message.of("format.expected", wanted, shortened(found)));
    }

    /** Skips white space, and gives the next code point, or -1 at the end of the line. */
    private int peek() {
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c > ' ' && (c < 0x80 || !Character.isSpaceChar(c))) {
                return text.codePointAt(at);
            }
        }
        return -1;
    }

    private int endOfWord(int from) {
        int end = from;
        while (end < text.length() && Names.isPart(text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    private void moveTo(int end) {
        wordStart = at;
        at = end;
    }

    private String take(int end) {
        moveTo(end);
        return text.substring(wordStart, end);
    }

    private static String shortened(String word) {
        return Excerpts.start(word, 40);
    }
}
