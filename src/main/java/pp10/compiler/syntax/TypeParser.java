package pp10.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.source.Message;

/** Parses types, and the groups of typed names that make up variables, fields and routine headings. */
final class TypeParser {
    private final Tokens tokens;
    private final Vocabulary names;
    private final ExpressionParser expressions;

    TypeParser(Tokens tokens, Vocabulary names, ExpressionParser expressions) {
        this.tokens = tokens;
        this.names = names;
        this.expressions = expressions;
    }

    /** The type after {@code name =}, where a field shows that {@code record} was forgotten. */
    TypeExpr definition() {
        if (!tokens.at(TokenKind.NAME)
                || !(tokens.nextIs(TokenKind.COLON) || tokens.nextIs(TokenKind.COMMA))
                || names.isType(tokens.current())) {
            return type();
        }
        tokens.missing(TokenKind.RECORD);
        return record(tokens.current());
    }

    // TYPE ::= ID | ^ TYPE | ARRAY | RECORD
    TypeExpr type() {
        if (tokens.current().isWord("packed") && (tokens.nextIs(TokenKind.ARRAY) || tokens.nextIs(TokenKind.RECORD))) {
            tokens.advance();
        }
        if (tokens.at(TokenKind.NAME) && !names.isType(tokens.current())) {
            respell();
        }
        int start = tokens.current().start();
        String unsupported = unsupportedType();
        if (unsupported != null) {
            tokens.unsupported(tokens.current().span(), unsupported);
            skipType();
            return new TypeExpr.Missing(tokens.from(start));
        }
        if (tokens.at(TokenKind.NAME)) {
            return new TypeExpr.Named(names.use(), tokens.from(start));
        }
        tokens.enter();
        TypeExpr type;
        if (tokens.accept(TokenKind.CARET)) {
            type = new TypeExpr.Pointer(type(), tokens.from(start));
        } else if (tokens.accept(TokenKind.ARRAY)) {
            type = array(start);
        } else if (tokens.at(TokenKind.RECORD)) {
            type = record(tokens.advance());
        } else {
            tokens.expected(Message.of("syntax.a-type"));
            if (tokens.nextIs(TokenKind.RECORD)) {
                tokens.skip();
            }
            type = tokens.at(TokenKind.RECORD) ? type() : new TypeExpr.Missing(tokens.gap());
        }
        tokens.leave();
        return type;
    }

    private void respell() {
        String word = tokens.current().value();
        if (tokens.nextIs(TokenKind.LEFT_BRACKET) && Keywords.resembles(word, TokenKind.ARRAY)) {
            tokens.misspelled(TokenKind.ARRAY);
        } else if (tokens.nextIs(TokenKind.NAME) && Keywords.resembles(word, TokenKind.RECORD)) {
            tokens.misspelled(TokenKind.RECORD);
        }
    }

    /** The message for a type of Pascal that starts here and that PP leaves out. */
    private @Nullable String unsupportedType() {
        Token token = tokens.current();
        TokenKind next = tokens.kindAt(1);
        return switch (token.kind()) {
            case LEFT_PAREN -> next == TokenKind.NAME ? "syntax.unsupported.enumeration" : null;
            case INTEGER, STRING, MINUS, PLUS ->
                tokens.distanceTo(TokenKind.DOT_DOT) > 0 ? "syntax.unsupported.subrange" : null;
            case NAME -> {
                if (next == TokenKind.OF && (token.isWord("set") || token.isWord("file"))) {
                    yield token.isWord("set") ? "syntax.unsupported.set" : "syntax.unsupported.file";
                }
                if (next == TokenKind.LEFT_BRACKET && token.isWord("string")) {
                    yield "syntax.unsupported.string";
                }
                yield next == TokenKind.DOT_DOT ? "syntax.unsupported.subrange" : null;
            }
            default -> null;
        };
    }

    private void skipType() {
        int open = 0;
        while (!tokens.kind().isBoundary() && (open > 0 || !tokens.at(TokenKind.RIGHT_PAREN))) {
            open += tokens.at(TokenKind.LEFT_PAREN) ? 1 : tokens.at(TokenKind.RIGHT_PAREN) ? -1 : 0;
            tokens.skip();
        }
    }

    // ARRAY ::= array [ EXPR .. EXPR { , EXPR .. EXPR } ] of TYPE
    private TypeExpr array(int start) {
        List<Range> bounds = new ArrayList<>();
        int opening = tokens.current().start();
        if (tokens.at(TokenKind.OF)) {
            tokens.error(tokens.gap(), "syntax.array-bounds");
        } else {
            tokens.expect(TokenKind.LEFT_BRACKET);
            bounds.add(bounds());
            while (tokens.accept(TokenKind.COMMA)) {
                // Each further dimension is an array within an array.
                tokens.enter();
                bounds.add(bounds());
            }
            expressions.close(TokenKind.RIGHT_BRACKET, opening);
        }
        tokens.expect(TokenKind.OF);
        TypeExpr element = type();
        for (int i = 1; i < bounds.size(); i++) {
            tokens.leave();
        }
        return new TypeExpr.Array(bounds, element, tokens.from(start));
    }

    private Range bounds() {
        if (names.isType(tokens.current()) && tokens.nextIs(TokenKind.RIGHT_BRACKET)) {
            tokens.unsupported(tokens.current().span(), "syntax.unsupported.index");
        }
        Expr low = expressions.sum();
        if (tokens.at(TokenKind.RIGHT_BRACKET)) {
            tokens.error(low.span(), "syntax.array-bounds").fix(low.span(), "1.." + tokens.text(low.span()));
            return new Range(low, null);
        }
        tokens.expect(TokenKind.DOT_DOT);
        return new Range(low, expressions.sum());
    }

    // RECORD ::= record [ GROUP { ( ; | , ) GROUP } [ ; ] ] end
    private TypeExpr record(Token opening) {
        List<Decl.Variables> fields = new ArrayList<>();
        while (!tokens.accept(TokenKind.END)) {
            if (tokens.at(TokenKind.CASE) && tokens.distanceTo(TokenKind.OF) > 0) {
                tokens.unsupported(tokens.current().span(), "syntax.unsupported.variant");
                while (!tokens.at(TokenKind.END) && !tokens.at(TokenKind.END_OF_TEXT)) {
                    tokens.skip();
                }
            } else if (atEndOfFields()) {
                tokens.unbalanced(opening.start(), tokens.gap(), "syntax.unclosed", "end", "record")
                        .note(opening.span(), "syntax.opened", "record");
                tokens.damageFrom(opening.start());
                break;
            } else if (tokens.at(TokenKind.NAME) || names.atKeywordAsName()) {
                fields.add(group());
                endField();
            } else if (!tokens.accept(TokenKind.SEMICOLON)) {
                tokens.unexpected(Message.of("syntax.a-field"));
                tokens.skip();
            }
        }
        return new TypeExpr.Rec(fields, tokens.from(opening.start()));
    }

    private boolean atEndOfFields() {
        boolean atDeclaration = tokens.kind().opensDeclaration()
                || tokens.at(TokenKind.BEGIN)
                || (tokens.at(TokenKind.NAME) && tokens.nextIs(TokenKind.EQUAL) && tokens.kindAt(2) != TokenKind.NAME);
        return tokens.at(TokenKind.END_OF_TEXT)
                || (atDeclaration && tokens.current().startsLine());
    }

    private void endField() {
        if (tokens.accept(TokenKind.SEMICOLON) || tokens.accept(TokenKind.COMMA) || tokens.at(TokenKind.END)) {
            return;
        }
        if (tokens.at(TokenKind.NAME)) {
            tokens.missing(TokenKind.SEMICOLON);
        } else {
            tokens.unexpected(Tokens.quoted(";"));
        }
    }

    // GROUP ::= ID { , ID } [ : TYPE ]
    Decl.Variables group() {
        Token first = tokens.current();
        List<Name> group = new ArrayList<>(2);
        if (names.isType(first)
                && tokens.nextIs(TokenKind.NAME)
                && !tokens.peek(1).startsLine()) {
            tokens.error(
                    first.span(),
                    "syntax.type-first",
                    tokens.text(tokens.peek(1).span()),
                    tokens.text(first.span()));
            tokens.skip();
        }
        do {
            group.add(names.declare());
        } while ((!tokens.nextIs(TokenKind.VAR) && tokens.accept(TokenKind.COMMA)) || mendComma());
        boolean isTyped = tokens.accept(TokenKind.COLON) || mendColon();
        return new Decl.Variables(group, isTyped ? type() : null, tokens.from(first.start()));
    }

    private boolean mendComma() {
        boolean atName = tokens.at(TokenKind.NAME)
                && !names.isType(tokens.current())
                && !tokens.current().startsLine();
        if (atName) {
            tokens.missing(TokenKind.COMMA);
        }
        return atName;
    }

    /** Whether a type follows, though no colon says so. */
    private boolean mendColon() {
        if ((tokens.at(TokenKind.EQUAL) || tokens.at(TokenKind.ASSIGN)) && startsType(tokens.peek(1))) {
            tokens.unexpected(Tokens.quoted(":")).fix(tokens.current().span(), ":");
            tokens.skip();
            return true;
        }
        boolean atType = startsType(tokens.current()) && !tokens.current().startsLine();
        if (atType) {
            tokens.missing(TokenKind.COLON);
        }
        return atType;
    }

    boolean startsType(Token token) {
        return switch (token.kind()) {
            case ARRAY, RECORD, CARET -> true;
            default -> names.isType(token);
        };
    }

    // HEADING ::= procedure ID [ PARAMS ] | function ID [ PARAMS ] [ : TYPE ]
    Decl.Heading heading(int start, boolean isFunction) {
        Name name = names.declare();
        List<Decl.Parameters> parameters =
                opensParameters() ? parameters(tokens.previous().start()) : List.of();
        if (tokens.at(TokenKind.COLON) && !isFunction) {
            tokens.error(tokens.current().span(), "syntax.procedure-result");
        }
        TypeExpr result = tokens.accept(TokenKind.COLON) || (isFunction && mendColon()) ? type() : null;
        return new Decl.Heading(isFunction || result != null, name, parameters, result, tokens.from(start));
    }

    private boolean opensParameters() {
        if (tokens.accept(TokenKind.LEFT_PAREN)) {
            return true;
        }
        if (tokens.current().startsLine() || tokens.at(TokenKind.COMMA)) {
            return false;
        }
        boolean isNext = tokens.nextIs(TokenKind.LEFT_PAREN);
        if (isNext || (atParameter() && tokens.isInsideBrackets())) {
            tokens.expect(TokenKind.LEFT_PAREN);
            return true;
        }
        return false;
    }

    private boolean atParameter() {
        return tokens.at(TokenKind.NAME) || tokens.at(TokenKind.VAR);
    }

    // PARAMS ::= ( [ [ var ] GROUP { ( ; | , ) [ var ] GROUP } ] )
    private List<Decl.Parameters> parameters(int opening) {
        List<Decl.Parameters> parameters = new ArrayList<>(2);
        if (tokens.accept(TokenKind.RIGHT_PAREN)) {
            return parameters;
        }
        do {
            if (tokens.at(TokenKind.CONST) && tokens.nextIs(TokenKind.NAME)) {
                tokens.unsupported(tokens.current().span(), "syntax.unsupported.const-parameter");
                tokens.skip();
            }
            parameters.add(new Decl.Parameters(tokens.accept(TokenKind.VAR), group()));
        } while (continuesParameters());
        expressions.close(TokenKind.RIGHT_PAREN, opening);
        return parameters;
    }

    private boolean continuesParameters() {
        if (tokens.accept(TokenKind.COMMA)) {
            return true;
        }
        // Where the bracket was forgotten, a semicolon ends the heading.
        if (tokens.at(TokenKind.RIGHT_PAREN) || !tokens.isInsideBrackets()) {
            return false;
        }
        if (tokens.accept(TokenKind.SEMICOLON)) {
            return true;
        }
        if (atParameter()) {
            tokens.missing(TokenKind.SEMICOLON);
        } else {
            tokens.unexpected(Tokens.quoted(")"));
        }
        while (!atParameter() && !tokens.at(TokenKind.RIGHT_PAREN) && !tokens.at(TokenKind.END_OF_TEXT)) {
            tokens.skip();
        }
        return atParameter();
    }
}
