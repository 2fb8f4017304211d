package pp10.compiler.syntax;

import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pp10.pcode.Operand;
import pp10.source.Code;
import pp10.source.Span;

/** Puts into words what is wrong with a token. */
final class Flaws {
    /** How other Pascals write a character by its number. */
    private static final Pattern CHARACTER_CODE = Pattern.compile("#(\\d{1,7})\\b");

    private Flaws() {}

    static Problem explain(Token token, Token.Flaw flaw, String text) {
        Span span = token.span();
        Span first = new Span(span.start(), span.start() + 1);
        String written = text.substring(token.start(), token.end());
        String meant = token.kind().spelling();
        String requoted = new Operand.Text(token.value()).toString();
        return switch (flaw) {
            case MEANINGLESS -> meaningless(span, written, text);
            case TYPOGRAPHIC ->
                new Problem(Code.BAD_CHARACTER, span, "syntax.typographic", character(written), meant).fix(span, meant);
            case FOREIGN ->
                new Problem(
                                written.startsWith("=") ? Code.SYNTAX : Code.BAD_CHARACTER,
                                span,
                                "syntax.foreign",
                                written,
                                meant)
                        .fix(span, token.kind().isKeyword() ? spaced(text, span, meant) : meant);
            case WRONG_QUOTES -> {
                Problem problem = new Problem(Code.BAD_CHARACTER, first, "syntax.wrong-quotes", character(written));
                yield written.length() > token.value().length() + 1 ? problem.fix(span, requoted) : problem;
            }
            case LONE_APOSTROPHE ->
                new Problem(Code.UNCLOSED_STRING, span, "syntax.lone-apostrophe")
                        .hint("syntax.write", requoted)
                        .fix(span, requoted);
            case UNCLOSED_STRING ->
                new Problem(Code.UNCLOSED_STRING, first, "syntax.unclosed-string").hint("syntax.unclosed-string.hint");
            case UNCLOSED_COMMENT -> unclosedComment(span, text);
        };
    }

    private static Problem meaningless(Span span, String written, String text) {
        Problem problem = new Problem(Code.BAD_CHARACTER, span, "syntax.meaningless", character(written));
        Matcher code = CHARACTER_CODE.matcher(text).region(span.start(), text.length());
        if (code.lookingAt()) {
            String call = "chr(" + code.group(1) + ")";
            return problem.hint("syntax.write", call).fix(new Span(span.start(), code.end()), call);
        }
        return written.equals("}") || written.equals("#") ? problem.hint("syntax.comments") : problem.fix(span, "");
    }

    /** A word to put in place of a sign, with the spaces that keep it apart from its neighbours. */
    private static String spaced(String text, Span span, String word) {
        boolean before = span.start() > 0 && !Character.isWhitespace(text.charAt(span.start() - 1));
        boolean after = span.end() < text.length() && !Character.isWhitespace(text.charAt(span.end()));
        return (before ? " " : "") + word + (after ? " " : "");
    }

    private static Problem unclosedComment(Span span, String text) {
        CommentStyle style = Objects.requireNonNull(CommentStyle.at(text, span.start()));
        Span opening = new Span(span.start(), span.start() + style.opening().length());
        Problem problem = new Problem(
                Code.UNCLOSED_COMMENT, opening, "syntax.unclosed-comment", style.opening(), style.closing());
        return span.end() < text.length()
                ? problem.note(new Span(span.end(), span.end() + 2), "syntax.unclosed-comment.next")
                : problem;
    }

    /** The first character of a text, with its number, since it may look like another or like nothing. */
    private static String character(String text) {
        int c = text.codePointAt(0);
        String number = "U+" + HexFormat.of().withUpperCase().toHexDigits(c, c > 0xFFFF ? 6 : 4);
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED -> number;
            default -> Character.toString(c) + (c > 0x7F ? " (" + number + ")" : "");
        };
    }
}
