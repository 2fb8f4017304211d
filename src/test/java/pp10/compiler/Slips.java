package pp10.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;

/** Makes the slips of one token that a student might. */
enum Slips {
    DELETE,
    INSERT,
    SWAP;

    /** Gives the text with one slip in it. What is inserted is a copy of another of its tokens. */
    String apply(String text, Random random) {
        List<Token> tokens = new ArrayList<>();
        Lexer lexer = new Lexer(text);
        for (Token token = lexer.next(); token.kind() != TokenKind.END_OF_TEXT; token = lexer.next()) {
            if (token.kind() != TokenKind.COMMENT) {
                tokens.add(token);
            }
        }
        if (tokens.size() < 2) {
            return text;
        }
        int at = random.nextInt(tokens.size() - 1);
        Token token = tokens.get(at);
        Token next = tokens.get(at + 1);
        String before = text.substring(0, token.start());
        return switch (this) {
            case DELETE -> before + " " + text.substring(token.end());
            case INSERT ->
                before + spaced(text, tokens.get(random.nextInt(tokens.size()))) + text.substring(token.start());
            case SWAP ->
                before
                        + spaced(text, next)
                        + text.substring(token.end(), next.start())
                        + spaced(text, token)
                        + text.substring(next.end());
        };
    }

    private static String spaced(String text, Token token) {
        String written = text.substring(token.start(), token.end());
        return " " + written + " ";
    }
}
