package pp10.compiler.syntax;

import org.jspecify.annotations.Nullable;
import pp10.source.Span;

/**
 * A word or a sign of the source, from offset {@code start} up to {@code end}.
 *
 * @param value a name's {@link Names#key}, a number's digits, or a string's content
 * @param flaw what is wrong with how it is written; {@code kind} is then what was most likely meant
 * @param startsLine whether only white space and comments stand before it on its line
 */
public record Token(
        TokenKind kind,
        int start,
        int end,
        String value,
        @Nullable Flaw flaw,
        boolean startsLine) {
    /** The mistakes that show within one token. */
    public enum Flaw {
        MEANINGLESS,
        /** A dash or a sign as a word processor sets it. */
        TYPOGRAPHIC,
        /** An operator of another language, such as {@code !=}. */
        FOREIGN,
        WRONG_QUOTES,
        /** A string with an apostrophe in it that is not doubled. */
        LONE_APOSTROPHE,
        UNCLOSED_STRING,
        UNCLOSED_COMMENT
    }

    public Span span() {
        return new Span(start, end);
    }

    /** Whether it is this name, given in lower case. */
    public boolean isWord(String word) {
        return kind == TokenKind.NAME && value.equals(word);
    }

    Token as(TokenKind meant) {
        return new Token(meant, start, end, value, null, startsLine);
    }
}
