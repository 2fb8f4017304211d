package pp10.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.source.Message;
import pp10.source.Span;

/** Parses the {@code const}, {@code type} and {@code var} sections. */
final class SectionParser {
    private final Tokens tokens;
    private final Vocabulary names;
    private final ExpressionParser expressions;
    private final TypeParser types;

    SectionParser(Tokens tokens, Vocabulary names, ExpressionParser expressions, TypeParser types) {
        this.tokens = tokens;
        this.names = names;
        this.expressions = expressions;
        this.types = types;
    }

    /** Parses one entry of a section, up to its semicolon. */
    void entry(TokenKind section, List<Decl> into) {
        switch (section) {
            case CONST -> constants(into);
            case TYPE -> typeName(into);
            default -> variables(into);
        }
    }

    // CONSTS ::= ID [ : TYPE ] = EXPR { , ID [ : TYPE ] = EXPR }
    private void constants(List<Decl> into) {
        do {
            int start = tokens.current().start();
            Name name = names.declare();
            TypeExpr type = tokens.accept(TokenKind.COLON) ? types.type() : null;
            equalSign();
            into.add(new Decl.Constant(name, type, expressions.expression(), tokens.from(start)));
        } while (!tokens.nextIs(TokenKind.INTEGER) && tokens.accept(TokenKind.COMMA));
    }

    // TYPENAME ::= ID = TYPE
    private void typeName(List<Decl> into) {
        int start = tokens.current().start();
        Name name = names.declareType();
        equalSign();
        into.add(new Decl.TypeName(name, types.definition(), tokens.from(start)));
    }

    private void equalSign() {
        if ((tokens.at(TokenKind.ASSIGN) || tokens.at(TokenKind.COLON)) && !tokens.nextIs(TokenKind.EQUAL)) {
            Span span = tokens.current().span();
            tokens.slip(span, "syntax.declare-with-equal", tokens.describe(tokens.current()))
                    .fix(span, "=");
            tokens.takeAs(TokenKind.EQUAL);
        }
        tokens.expect(TokenKind.EQUAL);
    }

    // VARS ::= GROUP { , GROUP }
    private void variables(List<Decl> into) {
        do {
            into.add(types.group());
            if (tokens.at(TokenKind.EQUAL) || tokens.at(TokenKind.ASSIGN)) {
                tokens.error(tokens.current().span(), "syntax.initial-value");
                tokens.skip();
                expressions.expression();
            }
        } while (tokens.accept(TokenKind.COMMA));
    }

    /** Parses what follows a {@code var} at the head of a block. */
    void blockVariables(List<Decl> into) {
        variables(into);
        while (!tokens.at(TokenKind.END) && endEntry() && tokens.at(TokenKind.NAME) && atMoreVariables()) {
            int start = tokens.current().start();
            tokens.slip(tokens.current().span(), "syntax.block-var").fix(new Span(start, start), "var ");
            variables(into);
        }
    }

    private boolean atMoreVariables() {
        return tokens.nextIs(TokenKind.COMMA) || (tokens.nextIs(TokenKind.COLON) && types.startsType(tokens.peek(2)));
    }

    /** Parses a declaration that stands among statements, if one does, so that its names are known all the same. */
    boolean misplaced(List<Decl> into) {
        TokenKind section = tokens.kind();
        boolean isSection = section == TokenKind.VAR || section == TokenKind.CONST || section == TokenKind.TYPE;
        if (!isSection
                || !tokens.nextIs(TokenKind.NAME)
                || (names.isKnown(tokens.peek(1)) && tokens.kindAt(2) != TokenKind.COLON)) {
            return false;
        }
        tokens.error(tokens.current().span(), "syntax.late-declaration").hint("syntax.late-declaration.hint");
        tokens.skip();
        entry(section, into);
        return true;
    }

    /** Reports what follows a name that starts a statement, when it makes neither an assignment nor a call. */
    void afterLoneName(Name name) {
        if (tokens.at(TokenKind.COLON) && types.startsType(tokens.peek(1))) {
            tokens.error(name.span(), "syntax.late-declaration").hint("syntax.late-declaration.hint");
        } else {
            tokens.unexpected(Message.of("syntax.after-name"));
        }
    }

    boolean atCaseLabel() {
        int sign = tokens.at(TokenKind.MINUS) ? 1 : 0;
        TokenKind after = tokens.kindAt(sign + 1);
        return !tokens.kindAt(sign).isKeyword()
                && (after == TokenKind.COLON || after == TokenKind.COMMA || after == TokenKind.DOT_DOT);
    }

    /** Takes the semicolon that ends a declaration, or skips to where the next one starts. Says which. */
    boolean endEntry() {
        if (tokens.accept(TokenKind.SEMICOLON)) {
            return true;
        }
        boolean atEntry =
                atNextEntry() || (tokens.at(TokenKind.NAME) && !tokens.isLost() && Habits.explain(tokens) == null);
        if (atEntry && (tokens.current().startsLine() || !tokens.nextIs(TokenKind.SEMICOLON))) {
            missingSemicolon();
        } else {
            tokens.unexpected(Tokens.quoted(";"));
            skipEntry();
        }
        return false;
    }

    /** Skips the rest of a declaration that makes no sense. */
    void skipEntry() {
        while (!atNextEntry()) {
            if (tokens.at(TokenKind.SEMICOLON) && !tokens.isInsideBrackets()) {
                tokens.advance();
                return;
            }
            tokens.skip();
        }
        tokens.startPhrase();
    }

    private boolean atNextEntry() {
        boolean atKeyword = tokens.kind().opensDeclaration() || tokens.at(TokenKind.BEGIN);
        return tokens.at(TokenKind.END_OF_TEXT)
                || (tokens.current().startsLine()
                        ? atKeyword || tokens.at(TokenKind.NAME)
                        : tokens.at(TokenKind.BEGIN) || (atKeyword && !tokens.isLost()));
    }

    /** At the end of a line, this mend is all but certain. Within a line, it is only a guess. */
    void missingSemicolon() {
        if (tokens.current().startsLine()) {
            tokens.slip(tokens.gap(), "syntax.missing-semicolon", tokens.describe(tokens.previous()))
                    .fix(tokens.gap(), ";");
            tokens.startPhrase();
        } else {
            tokens.missing(TokenKind.SEMICOLON);
        }
    }

    /** Whether the current {@code procedure} or {@code function} does start a routine. */
    boolean atHeading() {
        TokenKind afterName = tokens.kindAt(2);
        return tokens.nextIs(TokenKind.NAME)
                && (afterName == TokenKind.SEMICOLON
                        || afterName == TokenKind.LEFT_PAREN
                        || afterName == TokenKind.COLON)
                && (tokens.current().startsLine() || !names.isKnown(tokens.peek(1)));
    }

    /** The section that the entry at the current name looks to belong to, given the one that is open. */
    TokenKind sectionOfEntry(@Nullable TokenKind open) {
        TokenKind next = tokens.kindAt(1);
        if (next == TokenKind.EQUAL && open != TokenKind.TYPE) {
            Token value = tokens.peek(2);
            if (!types.startsType(value)) {
                return TokenKind.CONST;
            }
            return open != null && value.kind() == TokenKind.NAME ? open : TokenKind.TYPE;
        }
        boolean isVariable = next == TokenKind.COMMA
                || (next == TokenKind.COLON
                        && tokens.distanceTo(TokenKind.EQUAL) < 0
                        && tokens.distanceTo(TokenKind.ASSIGN) < 0);
        return isVariable || open == null ? TokenKind.VAR : open;
    }
}
