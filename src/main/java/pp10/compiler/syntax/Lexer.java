package pp10.compiler.syntax;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Token.Flaw;
import pp10.source.Names;
import pp10.source.SourceText;

/**
 * Cuts a text into tokens, comments included. It reports nothing: a token that is badly written carries its flaw. The
 * editor runs it on one line at a time, which is why it can start inside a comment.
 */
public final class Lexer {
    /** Keywords only where the grammar expects them, and names anywhere else. */
    public static final Set<String> CONTEXTUAL_KEYWORDS = Set.of("module", "import", "export", "from", "forward");

    /** What keyboards, word processors and other languages offer in place of the apostrophe. */
    static final String WRONG_QUOTES = "\"‘’‚“”„«»`´′";

    private static final Map<String, TokenKind> KEYWORDS = keywords();

    private final String text;
    private int start;
    private int offset;
    private boolean startsLine = true;
    private @Nullable CommentStyle openComment;

    public Lexer(String text) {
        this(text, null);
    }

    /** Starts inside a comment of this style, unless it is null. */
    public Lexer(String text, @Nullable CommentStyle openComment) {
        this.text = text;
        this.openComment = openComment;
    }

    /** Once the text is used up: the comment that it left open, if any. */
    public @Nullable CommentStyle openComment() {
        return openComment;
    }

    /** The next token; at the end, {@link TokenKind#END_OF_TEXT} for ever. White space makes no token. */
    public Token next() {
        if (openComment != null && offset < text.length()) {
            start = offset;
            return comment(openComment);
        }
        skipWhiteSpace();
        start = offset;
        if (offset == text.length()) {
            return plain(TokenKind.END_OF_TEXT);
        }
        int c = text.codePointAt(offset);
        if (isDigit(c)) {
            return number();
        }
        if (isAsciiLetter(c) || (c > 0x7F && Names.isStart(c))) {
            offset = endOfWord(offset);
            String key = Names.key(text.substring(start, offset));
            return token(KEYWORDS.getOrDefault(key, TokenKind.NAME), key, null);
        }
        CommentStyle style = CommentStyle.at(text, offset);
        if (style != null) {
            offset += style.opening().length();
            return comment(style);
        }
        offset += Character.charCount(c);
        return sign(c);
    }

    private void skipWhiteSpace() {
        for (; offset < text.length(); offset++) {
            char c = text.charAt(offset);
            if (c == '\n' || c == '\r') {
                startsLine = true;
            } else if (c != ' ' && ((c > ' ' && c < 0x7F) || !isRareSpace(c))) {
                return;
            }
        }
    }

    private static boolean isRareSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == SourceText.BYTE_ORDER_MARK || c == 0x200B;
    }

    private int endOfWord(int from) {
        int end = from;
        while (end < text.length()) {
            int c = text.codePointAt(end);
            if (!isAsciiLetter(c) && !isDigit(c) && (c <= 0x7F || !Names.isPart(c))) {
                break;
            }
            end += Character.charCount(c);
        }
        return end;
    }

    // NUM ::= DIGITS [ . DIGITS ] [ e [ + | - ] DIGITS ]
    private Token number() {
        skipDigits();
        int endOfWhole = offset;
        if (charAt(offset) == '.' && isDigit(charAt(offset + 1))) {
            offset++;
            skipDigits();
        }
        if (charAt(offset) == 'e' || charAt(offset) == 'E') {
            int digits = offset + (charAt(offset + 1) == '+' || charAt(offset + 1) == '-' ? 2 : 1);
            if (isDigit(charAt(digits))) {
                offset = digits;
                skipDigits();
            }
        }
        return token(offset == endOfWhole ? TokenKind.INTEGER : TokenKind.REAL, text.substring(start, offset), null);
    }

    private void skipDigits() {
        while (isDigit(charAt(offset))) {
            offset++;
        }
    }

    private Token sign(int c) {
        return switch (c) {
            case '\'' -> string();
            case '+' -> plain(TokenKind.PLUS);
            case '-' -> plain(TokenKind.MINUS);
            case '*' -> plain(TokenKind.STAR);
            case '/' -> take('/') ? lineComment() : plain(TokenKind.SLASH);
            case ';' -> plain(TokenKind.SEMICOLON);
            case ',' -> plain(TokenKind.COMMA);
            case '^' -> plain(TokenKind.CARET);
            case '(' -> plain(TokenKind.LEFT_PAREN);
            case ')' -> plain(TokenKind.RIGHT_PAREN);
            case '[' -> plain(TokenKind.LEFT_BRACKET);
            case ']' -> plain(TokenKind.RIGHT_BRACKET);
            case ':' -> plain(take('=') ? TokenKind.ASSIGN : TokenKind.COLON);
            case '.' -> plain(take('.') ? TokenKind.DOT_DOT : TokenKind.DOT);
            case '>' -> plain(take('=') ? TokenKind.GREATER_EQUAL : TokenKind.GREATER);
            case '<' -> plain(take('=') ? TokenKind.LESS_EQUAL : take('>') ? TokenKind.NOT_EQUAL : TokenKind.LESS);
            case '=' -> afterEqual();
            default -> mistake(c);
        };
    }

    private Token afterEqual() {
        if (take('=')) {
            return foreign(TokenKind.EQUAL);
        }
        if (take('<')) {
            return foreign(TokenKind.LESS_EQUAL);
        }
        return take('>') ? foreign(TokenKind.GREATER_EQUAL) : plain(TokenKind.EQUAL);
    }

    /** Makes the token that a character with no meaning was most likely meant to be. */
    private Token mistake(int c) {
        return switch (c) {
            case '!' -> foreign(take('=') ? TokenKind.NOT_EQUAL : TokenKind.NOT);
            case '%' -> foreign(TokenKind.MOD);
            case '&', '|' -> {
                take((char) c);
                yield foreign(c == '&' ? TokenKind.AND : TokenKind.OR);
            }
            case '‐', '‑', '‒', '–', '—', '−' -> typographic(TokenKind.MINUS);
            case '×', '∗', '·' -> typographic(TokenKind.STAR);
            case '÷' -> typographic(TokenKind.SLASH);
            case '≤', '⩽' -> typographic(TokenKind.LESS_EQUAL);
            case '≥', '⩾' -> typographic(TokenKind.GREATER_EQUAL);
            case '≠' -> typographic(TokenKind.NOT_EQUAL);
            case '←', '≔' -> typographic(TokenKind.ASSIGN);
            case '…' -> typographic(TokenKind.DOT_DOT);
            case '↑' -> typographic(TokenKind.CARET);
            default -> WRONG_QUOTES.indexOf(c) >= 0 ? wronglyQuoted(c) : token(TokenKind.INVALID, "", Flaw.MEANINGLESS);
        };
    }

    // STRING ::= ' { any character but a line end; two apostrophes for one } '
    private Token string() {
        Flaw flaw = null;
        while (true) {
            offset = find("'", offset);
            if (!take('\'')) {
                return token(TokenKind.STRING, text.substring(start + 1, offset), Flaw.UNCLOSED_STRING);
            }
            if (isInsideWord()) {
                flaw = Flaw.LONE_APOSTROPHE;
            } else if (!take('\'')) {
                return token(
                        TokenKind.STRING, text.substring(start + 1, offset - 1).replace("''", "'"), flaw);
            }
        }
    }

    /** Whether the apostrophe just passed is the one of {@code 'it's'}: no string can end against a name. */
    private boolean isInsideWord() {
        return Character.isLetter(charAt(offset))
                && Character.isLetter(charAt(offset - 2))
                && !KEYWORDS.containsKey(Names.key(text.substring(offset, endOfWord(offset))))
                && charAt(find("'", offset)) == '\'';
    }

    private Token wronglyQuoted(int opening) {
        String closings = "\"“„«".indexOf(opening) >= 0 ? "\"“”»" : WRONG_QUOTES + "'";
        int closing = find(closings, offset);
        String content = text.substring(offset, closing);
        offset = closings.indexOf(charAt(closing)) >= 0 ? closing + 1 : closing;
        return token(TokenKind.STRING, content, Flaw.WRONG_QUOTES);
    }

    private Token lineComment() {
        offset = find("", offset);
        return endComment(null);
    }

    private Token comment(CommentStyle style) {
        openComment = null;
        for (; offset < text.length(); offset++) {
            if (text.startsWith(style.closing(), offset)) {
                offset += style.closing().length();
                return endComment(null);
            }
            // Stopping at a second {* keeps a forgotten *} from silently swallowing the code in between.
            if (style == CommentStyle.BRACE_STAR && text.startsWith("{*", offset) && charAt(offset + 2) != '}') {
                return offset == start ? next() : endComment(Flaw.UNCLOSED_COMMENT);
            }
        }
        openComment = style;
        return endComment(Flaw.UNCLOSED_COMMENT);
    }

    private Token endComment(@Nullable Flaw flaw) {
        return new Token(TokenKind.COMMENT, start, offset, "", flaw, startsLine);
    }

    /** The offset of the first of these characters on the line, or else of the line's end. */
    private int find(String characters, int from) {
        int at = from;
        while (charAt(at) != '\n' && charAt(at) != '\r' && characters.indexOf(charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private boolean take(char expected) {
        boolean found = charAt(offset) == expected;
        if (found) {
            offset++;
        }
        return found;
    }

    /** The end of the text reads as the end of a line. */
    private char charAt(int at) {
        return at < text.length() ? text.charAt(at) : '\n';
    }

    private Token plain(TokenKind kind) {
        return token(kind, "", null);
    }

    private Token foreign(TokenKind meant) {
        return token(meant, "", Flaw.FOREIGN);
    }

    private Token typographic(TokenKind meant) {
        return token(meant, "", Flaw.TYPOGRAPHIC);
    }

    private Token token(TokenKind kind, String value, @Nullable Flaw flaw) {
        Token token = new Token(kind, start, offset, value, flaw, startsLine);
        startsLine = false;
        return token;
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isAsciiLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    private static Map<String, TokenKind> keywords() {
        Map<String, TokenKind> keywords = new HashMap<>();
        for (TokenKind kind : TokenKind.values()) {
            if (kind.isKeyword()) {
                keywords.put(kind.spelling(), kind);
            }
        }
        return Collections.unmodifiableMap(keywords);
    }
}
