package pp10.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import pp10.source.Message;
import pp10.source.Span;

/** Parses statements. */
final class StatementParser {
    private final Tokens tokens;
    private final Vocabulary names;
    private final ExpressionParser expressions;
    private final SectionParser sections;
    private final StatementSlips slips;
    private final BlockPairs blocks;
    private int openRepeats;

    /** Directly in an arm of a {@code case}, {@code ; else} is right: it starts the default. */
    private boolean inArm;

    StatementParser(
            Tokens tokens, Vocabulary names, ExpressionParser expressions, SectionParser sections, BlockPairs blocks) {
        this.tokens = tokens;
        this.names = names;
        this.expressions = expressions;
        this.sections = sections;
        this.blocks = blocks;
        this.slips = new StatementSlips(tokens, names);
    }

    // BLOCK ::= begin { var VARS ; } INST { ; INST } end
    Stmt.Block restOfBlock(Token opening) {
        List<Decl> declarations = new ArrayList<>(0);
        while (tokens.accept(TokenKind.VAR)) {
            sections.blockVariables(declarations);
        }
        List<Stmt> statements = statements(declarations);
        blocks.close(opening);
        return new Stmt.Block(declarations, statements, tokens.from(opening.start()));
    }

    private List<Stmt> statements(List<Decl> declarations) {
        boolean wasInArm = inArm;
        inArm = false;
        List<Stmt> statements = new ArrayList<>();
        while (true) {
            Stmt statement = statement(false);
            if (!(statement instanceof Stmt.Empty)) {
                statements.add(statement);
            }
            slips.respell();
            if (atEndOfStatements()) {
                inArm = wasInArm;
                return statements;
            }
            if (!tokens.accept(TokenKind.SEMICOLON) && !sections.misplaced(declarations)) {
                recover(statements);
            }
        }
    }

    private boolean atEndOfStatements() {
        return switch (tokens.kind()) {
            case END, END_OF_TEXT -> true;
            case UNTIL -> openRepeats > 0;
            case DOT -> tokens.nextIs(TokenKind.END_OF_TEXT);
            case PROCEDURE, FUNCTION -> sections.atHeading();
            default -> false;
        };
    }

    /** Deals with what stands after a statement in place of a semicolon, and gets to the next statement. */
    private void recover(List<Stmt> before) {
        Token token = tokens.current();
        TokenKind previous = tokens.previous().kind();
        if (previous == TokenKind.SEMICOLON
                && !before.isEmpty()
                && !token.kind().isBoundary()
                && !token.startsLine()
                && !tokens.isLost()) {
            // What cannot start a statement may be the rest of the last one, cut off by that semicolon.
            tokens.damageFrom(before.get(before.size() - 1).span().start());
        }
        if (tokens.at(TokenKind.ELSE)) {
            slips.strayElse(blocks.start(), before);
            tokens.skip();
            return;
        }
        if (tokens.at(TokenKind.UNTIL)) {
            tokens.unbalanced(blocks.start(), token.span(), "syntax.stray-until");
        } else if (!tokens.isLost()
                && Habits.explain(tokens) == null
                && (names.startsStatement(0) || (tokens.at(TokenKind.NAME) && token.startsLine()))) {
            sections.missingSemicolon();
            return;
        } else if (tokens.hasErrorSince(blocks.start()) && sections.atCaseLabel()) {
            // The case that this arm belongs to was lost in an earlier mistake.
            tokens.unbalanced(blocks.start(), token.span(), "syntax.case-label");
        } else if (tokens.at(TokenKind.INTEGER) && tokens.nextIs(TokenKind.COLON) && previous.isBoundary()) {
            tokens.unsupported(token.span(), "syntax.unsupported.goto");
        } else {
            tokens.unexpected(
                    previous.isBoundary() && previous != TokenKind.END
                            ? Message.of("syntax.a-statement")
                            : Tokens.quoted(";"));
        }
        while (!tokens.at(TokenKind.SEMICOLON)
                && !atEndOfStatements()
                && !tokens.kind().opensStatement()) {
            if (tokens.current().startsLine() && names.startsStatement(0)) {
                tokens.startPhrase();
                return;
            }
            tokens.skip();
        }
    }

    /** Parses a statement. A block that is the body of another statement is no further level of nesting. */
    private Stmt statement(boolean isBody) {
        slips.respell();
        if (tokens.at(TokenKind.NAME) || (names.atDeclaredKeyword() && tokens.nextIs(TokenKind.ASSIGN))) {
            return simpleStatement();
        }
        if (!tokens.kind().opensStatement()) {
            return new Stmt.Empty(tokens.gap());
        }
        if (isBody && tokens.at(TokenKind.BEGIN)) {
            return restOfBlock(tokens.advance());
        }
        tokens.enter();
        Token opening = tokens.advance();
        Stmt statement = switch (opening.kind()) {
            case BEGIN -> restOfBlock(opening);
            case IF -> ifStatement(opening.start());
            case WHILE -> whileStatement(opening.start());
            case REPEAT -> repeatStatement(opening);
            case FOR -> forStatement(opening.start());
            case CASE -> caseStatement(opening);
            default -> new Stmt.Empty(tokens.gap());
        };
        tokens.leave();
        return statement;
    }

    private Stmt body() {
        slips.checkBody();
        return statement(true);
    }

    // INST ::= DESIGNATOR := EXPR | ID [ ARGS ]
    private Stmt simpleStatement() {
        Token first = tokens.current();
        int start = first.start();
        if (slips.refuse()) {
            if (first.isWord("with")) {
                tokens.enter();
                statement(true);
                tokens.leave();
                tokens.damageFrom(start);
            }
            return new Stmt.Empty(tokens.from(start));
        }
        Expr target = expressions.designator(false);
        if (tokens.accept(TokenKind.ASSIGN)
                || (!tokens.kind().isBoundary() && !tokens.current().startsLine() && slips.mendAssign(target))) {
            return new Stmt.Assign(target, expressions.expression(), tokens.from(start));
        }
        if (target instanceof Expr.Call call) {
            return new Stmt.Call(call.name(), call.arguments(), call.span());
        }
        if (target instanceof Name name) {
            if (!inArm && !tokens.kind().isBoundary() && !tokens.current().startsLine() && !names.startsStatement(0)) {
                sections.afterLoneName(name);
            }
            return new Stmt.Call(name, List.of(), name.span());
        }
        tokens.expected(Tokens.quoted(":="));
        return new Stmt.Assign(target, new Expr.Missing(tokens.gap()), tokens.from(start));
    }

    // IF ::= if EXPR then INST [ else INST ]
    private Stmt ifStatement(int start) {
        List<Stmt.Branch> branches = new ArrayList<>(1);
        Stmt otherwise = null;
        while (true) {
            int branchStart = tokens.previous().start();
            Expr condition = expressions.condition();
            expectLink(TokenKind.THEN, TokenKind.DO);
            branches.add(new Stmt.Branch(condition, body(), tokens.from(branchStart)));
            dropSemicolonBeforeElse();
            if (slips.atElseIf(0)) {
                Span span = tokens.current().span();
                tokens.slip(span, "syntax.foreign", tokens.text(span), "else if")
                        .fix(span, "else if");
                tokens.advance();
            } else if (!tokens.accept(TokenKind.ELSE)) {
                break;
            } else if (!tokens.accept(TokenKind.IF)) {
                otherwise = body();
                break;
            }
        }
        return new Stmt.If(branches, otherwise, tokens.from(start));
    }

    private void dropSemicolonBeforeElse() {
        if (!tokens.at(TokenKind.SEMICOLON)) {
            slips.respell();
        } else if (slips.atElseIf(1)) {
            tokens.advance();
        } else if (tokens.nextIs(TokenKind.ELSE) && !inArm) {
            Span span = tokens.current().span();
            tokens.slip(span, "syntax.semicolon-before-else").fix(span, "");
            tokens.advance();
        }
    }

    /** Takes {@code then}, {@code do} or {@code of}, which beginners take for one another. */
    private void expectLink(TokenKind expected, TokenKind other) {
        if (tokens.at(other) && !tokens.nextIs(expected)) {
            tokens.unexpected(Tokens.quoted(expected.spelling()))
                    .fix(tokens.current().span(), expected.spelling());
            tokens.takeAs(expected);
        }
        tokens.expect(expected);
        if (tokens.isLost() && tokens.current().startsLine() && names.startsStatement(0)) {
            tokens.startPhrase();
        }
    }

    // WHILE ::= while EXPR do INST
    private Stmt whileStatement(int start) {
        Expr condition = expressions.condition();
        expectLink(TokenKind.DO, TokenKind.THEN);
        return new Stmt.While(condition, body(), tokens.from(start));
    }

    // REPEAT ::= repeat INST { ; INST } until EXPR
    private Stmt repeatStatement(Token opening) {
        openRepeats++;
        Stmt.Block body = sequence();
        openRepeats--;
        if (tokens.accept(TokenKind.UNTIL)) {
            return new Stmt.Repeat(body, expressions.condition(), tokens.from(opening.start()));
        }
        tokens.unbalanced(blocks.start(), tokens.gap(), "syntax.unclosed", "until", "repeat")
                .note(opening.span(), "syntax.opened", "repeat");
        return new Stmt.Repeat(body, new Expr.Missing(tokens.gap()), tokens.from(opening.start()));
    }

    private Stmt.Block sequence() {
        int start = tokens.previous().end();
        List<Decl> declarations = new ArrayList<>(0);
        return new Stmt.Block(declarations, statements(declarations), tokens.from(start));
    }

    // FOR ::= for ID ( := | = ) EXPR ( to | downto ) EXPR do INST
    private Stmt forStatement(int start) {
        if (tokens.at(TokenKind.LEFT_PAREN) && tokens.distanceTo(TokenKind.DO) < 0) {
            tokens.error(tokens.current().span(), "syntax.for-form");
            do {
                tokens.skip();
            } while (tokens.isInsideBrackets());
            tokens.accept(TokenKind.DO);
            statement(true);
            return new Stmt.Empty(tokens.from(start));
        }
        Name counter = names.use();
        if (!tokens.accept(TokenKind.EQUAL)) {
            tokens.expect(TokenKind.ASSIGN);
        }
        Expr first = expressions.expression();
        if (names.atUnknownName() && Keywords.resembles(tokens.current().value(), TokenKind.DOWNTO)) {
            tokens.misspelled(TokenKind.DOWNTO);
        }
        boolean down = tokens.accept(TokenKind.DOWNTO);
        if (!down) {
            tokens.expect(TokenKind.TO);
        }
        Expr last = expressions.expression();
        if (tokens.current().isWord("step")) {
            tokens.error(tokens.current().span(), "syntax.for-form");
        }
        expectLink(TokenKind.DO, TokenKind.THEN);
        return new Stmt.For(counter, first, down, last, body(), tokens.from(start));
    }

    // CASE ::= case EXPR of { LABEL { , LABEL } : INST [ ; ] } [ else INST { ; INST } ] end
    private Stmt caseStatement(Token opening) {
        Expr selector = expressions.expression();
        expectLink(TokenKind.OF, TokenKind.DO);
        boolean wasInArm = inArm;
        inArm = true;
        List<Stmt.Arm> arms = new ArrayList<>();
        while (!tokens.at(TokenKind.ELSE) && !atEndOfStatements()) {
            int start = tokens.current().start();
            if (names.atUnknownName()
                    && !tokens.nextIs(TokenKind.COLON)
                    && Keywords.resembles(tokens.current().value(), TokenKind.ELSE)) {
                tokens.misspelled(TokenKind.ELSE);
                break;
            }
            if (names.startsStatement(0)
                    || (tokens.hasErrorSince(opening.start())
                            && !sections.atCaseLabel()
                            && !tokens.at(TokenKind.SEMICOLON))) {
                tokens.unbalanced(opening.start(), tokens.current().span(), "syntax.case-label");
                statement(false);
            } else if (!tokens.accept(TokenKind.SEMICOLON)) {
                arms.add(arm());
            }
            if (tokens.current().start() == start && !atEndOfStatements()) {
                tokens.skip();
            }
        }
        inArm = wasInArm;
        Stmt.Block otherwise = tokens.accept(TokenKind.ELSE) ? sequence() : null;
        blocks.close(opening);
        return new Stmt.Case(selector, arms, otherwise, tokens.from(opening.start()));
    }

    private Stmt.Arm arm() {
        if (tokens.at(TokenKind.COLON) && tokens.previous().kind() == TokenKind.INTEGER) {
            tokens.error(tokens.current().span(), "syntax.signed-label");
        }
        List<Range> labels = new ArrayList<>(1);
        do {
            labels.add(new Range(expressions.sum(), tokens.accept(TokenKind.DOT_DOT) ? expressions.sum() : null));
        } while (tokens.accept(TokenKind.COMMA));
        tokens.expect(TokenKind.COLON);
        return new Stmt.Arm(labels, statement(true));
    }
}
