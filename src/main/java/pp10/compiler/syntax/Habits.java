package pp10.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.source.Code;
import pp10.source.Span;

/** Explains an unexpected token by a habit from mathematics or from another language, where one fits. */
final class Habits {
    private Habits() {}

    static @Nullable Problem explain(Tokens tokens) {
        Token before = tokens.previous();
        Token token = tokens.current();
        Span span = token.span();
        Span pair = before.span().to(span);
        boolean afterNumber = before.kind() == TokenKind.INTEGER && before.end() == token.start();
        boolean beforeNumber = tokens.nextIs(TokenKind.INTEGER)
                && token.end() == tokens.peek(1).start();
        return switch (token.kind()) {
            case COMMA ->
                afterNumber && beforeNumber
                        ? problem(span, "syntax.decimal-comma").fix(span, ".")
                        : null;
            case DOT ->
                afterNumber == beforeNumber
                        ? null
                        : problem(span, "syntax.bare-point").fix(span, afterNumber ? ".0" : "0.");
            case STAR -> before.kind() == TokenKind.STAR ? problem(pair, "syntax.power") : null;
            case INTEGER, REAL -> before.kind() == TokenKind.CARET ? problem(before.span(), "syntax.power") : null;
            case CARET ->
                List.of(TokenKind.INTEGER, TokenKind.REAL, TokenKind.RIGHT_PAREN)
                                .contains(before.kind())
                        ? problem(span, "syntax.power")
                        : null;
            case NAME, LEFT_PAREN ->
                afterNumber ? problem(pair, "syntax.implied-product").fix(tokens.gap(), " * ") : null;
            case EQUAL, GREATER -> {
                String joined = before.kind().spelling() + token.kind().spelling();
                yield List.of(":=", "<=", ">=", "<>").contains(joined)
                        ? problem(pair, "syntax.split-operator", joined).fix(pair, joined)
                        : null;
            }
            default -> null;
        };
    }

    private static Problem problem(Span span, String key, Object... arguments) {
        return new Problem(Code.SYNTAX, span, key, arguments);
    }
}
