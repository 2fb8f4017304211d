package pp10.compiler.syntax;

import org.jspecify.annotations.Nullable;

/** The comments that can span lines. Each ends only at its own closing mark. */
public enum CommentStyle {
    BRACE_STAR("{*", "*}"),
    BRACE("{", "}"),
    PAREN_STAR("(*", "*)"),
    SLASH_STAR("/*", "*/");

    private final String opening;
    private final String closing;

    CommentStyle(String opening, String closing) {
        this.opening = opening;
        this.closing = closing;
    }

    public String opening() {
        return opening;
    }

    public String closing() {
        return closing;
    }

    /** The style of the comment that opens at an offset, if one does. */
    static @Nullable CommentStyle at(String text, int offset) {
        boolean star = offset + 1 < text.length() && text.charAt(offset + 1) == '*';
        return switch (text.charAt(offset)) {
            case '{' -> star ? BRACE_STAR : BRACE;
            case '(' -> star ? PAREN_STAR : null;
            case '/' -> star ? SLASH_STAR : null;
            default -> null;
        };
    }
}
