package pp10.source;

/** Cuts users' text to a length that a message or a label has room for. */
public final class Excerpts {
    private Excerpts() {}

    /** The text itself, or its first {@code length} code points and an ellipsis. */
    public static String start(String text, int length) {
        if (text.codePointCount(0, text.length()) <= length) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, length)) + "…";
    }
}
