package pp10.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.object.UnitKind;
import pp10.source.Message;
import pp10.source.Span;

/** Parses the frame of a file: its header, the order of its declarations, its routines, and its end. */
final class UnitParser {
    private final Tokens tokens;
    private final Vocabulary names;
    private final TypeParser types;
    private final SectionParser sections;
    private final InterfaceParser lines;
    private final BlockPairs blocks;
    private final StatementParser statements;
    private boolean isModule;
    private int routineDepth;

    UnitParser(Tokens tokens) {
        this.tokens = tokens;
        this.names = new Vocabulary(tokens);
        ExpressionParser expressions = new ExpressionParser(tokens, names);
        this.types = new TypeParser(tokens, names, expressions);
        this.sections = new SectionParser(tokens, names, expressions, types);
        this.lines = new InterfaceParser(tokens, names, types, sections);
        this.blocks = new BlockPairs(tokens);
        this.statements = new StatementParser(tokens, names, expressions, sections, blocks);
    }

    // UNIT ::= program ID ; IMPORT EXPORT DECLS BLOCK . | module ID ; IMPORT EXPORT DECLS [ end . ]
    Unit unit() {
        int start = tokens.current().start();
        boolean hasHeader = keyword();
        Name name = hasHeader ? header() : new Name("", "", tokens.gap());
        Span header = tokens.from(start);
        List<Decl> declarations = new ArrayList<>();
        declarations(declarations);
        isModule |= !hasHeader && !tokens.at(TokenKind.BEGIN);
        Stmt.Block body = null;
        if (isModule) {
            endOfModule(declarations);
        } else {
            body = mainBlock(declarations);
        }
        tokens.startPhrase();
        return new Unit(
                isModule ? UnitKind.MODULE : UnitKind.PROGRAM,
                name,
                header,
                lines.imports(),
                lines.exports(),
                declarations,
                body);
    }

    /** Takes {@code program} or {@code module}, or what was meant for one of them. */
    private boolean keyword() {
        Token first = tokens.current();
        isModule = Keywords.resembles(first.value(), "module");
        String meant = isModule ? "module" : "program";
        if (first.kind() == TokenKind.STRING || !Keywords.resembles(first.value(), meant)) {
            tokens.error(first.span(), "syntax.no-header", tokens.describe(first));
            if (!tokens.kind().opensDeclaration() && !tokens.at(TokenKind.BEGIN) && !first.isWord("import")) {
                tokens.skip();
                sections.skipEntry();
            }
            return false;
        }
        if (!first.value().equals(meant)) {
            tokens.misspelled(meant);
        }
        tokens.advance();
        return true;
    }

    private Name header() {
        Name name = names.atKeywordAsName() ? names.declare() : names.use();
        // ISO Pascal names the standard files here, and they mean nothing more.
        if (!isModule && tokens.accept(TokenKind.LEFT_PAREN)) {
            do {
                names.use();
            } while (tokens.accept(TokenKind.COMMA));
            tokens.expect(TokenKind.RIGHT_PAREN);
        }
        if (!tokens.at(TokenKind.SEMICOLON)
                && !tokens.current().startsLine()
                && !tokens.kind().isKeyword()) {
            tokens.unexpected(Tokens.quoted(";")).hint("syntax.name-form");
        }
        if (!atEndOfModule()) {
            sections.endEntry();
        }
        return name;
    }

    // DECLS ::= { const CONSTS ; { CONSTS ; } | type TYPENAME ; { TYPENAME ; } | var VARS ; { VARS ; } | ROUTINE }
    private void declarations(List<Decl> into) {
        TokenKind section = null;
        while (true) {
            respell();
            int start = tokens.current().start();
            boolean isLate = routineDepth > 0 || !into.isEmpty();
            if (tokens.at(TokenKind.NAME) && (lines.line(isLate, section != null) || refuse())) {
                continue;
            }
            if (section != null && names.atKeywordAsName()) {
                entry(section, into);
            } else if (tokens.at(TokenKind.PROCEDURE) || tokens.at(TokenKind.FUNCTION)) {
                section = null;
                into.add(routine(start, tokens.advance().kind() == TokenKind.FUNCTION));
            } else if (tokens.kind().opensDeclaration()) {
                section = tokens.advance().kind();
                entry(section, into);
            } else if (atHeadingWithNoKeyword(section)) {
                section = null;
                tokens.error(tokens.current().span(), "syntax.missing-routine", tokens.describe(tokens.current()));
                into.add(routine(start, false));
            } else if (atEndOfDeclarations(section)) {
                return;
            } else if (tokens.at(TokenKind.NAME)) {
                section = reopen(section);
                entry(section, into);
            } else {
                Problem problem = tokens.unexpected(Message.of("syntax.a-declaration"));
                if (tokens.at(TokenKind.SEMICOLON)) {
                    problem.fix(tokens.current().span(), "");
                }
                tokens.skip();
            }
        }
    }

    private void entry(TokenKind section, List<Decl> into) {
        sections.entry(section, into);
        if (!atEndOfModule()) {
            sections.endEntry();
        }
    }

    /** The section that the next entry belongs to. If that is not the open one, its keyword is missing. */
    private TokenKind reopen(@Nullable TokenKind open) {
        TokenKind section = sections.sectionOfEntry(open);
        if (tokens.nextIs(TokenKind.NAME) && !tokens.peek(1).startsLine() && names.atTypeWord()) {
            tokens.error(
                    tokens.current().span(),
                    "syntax.type-first",
                    tokens.text(tokens.peek(1).span()));
            tokens.skip();
            return TokenKind.VAR;
        }
        if (section != open) {
            Token name = tokens.current();
            tokens.unbalanced(
                            Math.max(0, name.start() - 80),
                            name.span(),
                            "syntax.missing-section",
                            section.spelling(),
                            tokens.describe(name))
                    .fix(new Span(name.start(), name.start()), section.spelling() + " ");
        }
        return section;
    }

    private void respell() {
        if (!names.atUnknownName()) {
            return;
        }
        Token next = tokens.peek(1);
        String word = tokens.current().value();
        TokenKind meant = null;
        if (next.kind() == TokenKind.NAME && !names.isType(next)) {
            meant = Keywords.meantBy(
                    word, TokenKind.PROCEDURE, TokenKind.FUNCTION, TokenKind.VAR, TokenKind.CONST, TokenKind.TYPE);
        }
        if (meant == null && (next.kind() == TokenKind.NAME || next.kind().isKeyword())) {
            meant = Keywords.meantBy(word, TokenKind.BEGIN);
        }
        if (meant != null) {
            tokens.misspelled(meant);
        }
    }

    private boolean refuse() {
        Token token = tokens.current();
        boolean isUses = token.isWord("uses");
        if ((!isUses && !token.isWord("label"))
                || !(tokens.nextIs(TokenKind.NAME) || tokens.nextIs(TokenKind.INTEGER))) {
            return false;
        }
        tokens.unsupported(token.span(), isUses ? "syntax.unsupported.uses" : "syntax.unsupported.goto");
        tokens.skip(2);
        sections.skipEntry();
        return true;
    }

    private boolean atHeadingWithNoKeyword(@Nullable TokenKind section) {
        if (!names.atUnknownName()) {
            return false;
        }
        if (tokens.nextIs(TokenKind.PROCEDURE) || tokens.nextIs(TokenKind.FUNCTION)) {
            return false;
        }
        return tokens.nextIs(TokenKind.LEFT_PAREN) || (section != TokenKind.VAR && tokens.nextIs(TokenKind.SEMICOLON));
    }

    private boolean atEndOfDeclarations(@Nullable TokenKind section) {
        if (tokens.at(TokenKind.BEGIN) || tokens.at(TokenKind.END_OF_TEXT) || atEndOfModule()) {
            return true;
        }
        if (tokens.at(TokenKind.NAME) && section != null) {
            // A variable may well hide a known name, and a constant be written with := by mistake.
            boolean isEntry = tokens.nextIs(TokenKind.ASSIGN)
                    ? names.atUnknownName() && section != TokenKind.VAR
                    : tokens.nextIs(TokenKind.SEMICOLON)
                            || (isModule && (tokens.nextIs(TokenKind.DOT) || tokens.nextIs(TokenKind.END)));
            return !isEntry && names.startsStatement(0);
        }
        if (tokens.at(TokenKind.END)) {
            return tokens.nextIs(TokenKind.DOT);
        }
        return names.startsStatement(0) && (tokens.current().startsLine() || !tokens.isLost());
    }

    private boolean atEndOfModule() {
        return isModule
                && routineDepth == 0
                && switch (tokens.kind()) {
                    case END_OF_TEXT -> true;
                    case DOT, DOT_DOT ->
                        !tokens.kindAt(1).opensDeclaration()
                                && !tokens.isLost()
                                && (tokens.peek(1).startsLine()
                                        || isFinal(1)
                                        || tokens.previous().kind() == TokenKind.END);
                    case END -> isFinal(1);
                    default -> false;
                };
    }

    private boolean isFinal(int distance) {
        TokenKind kind = tokens.kindAt(distance);
        return kind == TokenKind.DOT || kind == TokenKind.DOT_DOT || kind == TokenKind.END_OF_TEXT;
    }

    // ROUTINE ::= HEADING ; ( forward | DECLS BLOCK ) ;
    private Decl.Routine routine(int start, boolean isFunction) {
        Decl.Heading heading = types.heading(start, isFunction);
        sections.endEntry();
        List<Decl> declarations = new ArrayList<>(0);
        Stmt.Block body = null;
        if (tokens.current().isWord("forward")) {
            tokens.advance();
        } else {
            tokens.enter();
            routineDepth++;
            declarations(declarations);
            body = body(start);
            routineDepth--;
            tokens.leave();
            while (atStrayStatement()) {
                blocks.reportEarlyEnd(start);
                statements.restOfBlock(tokens.current());
                tokens.damageFrom(body.span().start());
            }
        }
        Decl.Routine routine = new Decl.Routine(heading, declarations, body, tokens.from(start));
        if (!atEndOfModule()) {
            endRoutine(heading);
        }
        return routine;
    }

    /** Whether a body has ended too soon, for want of a {@code begin}, and the rest of its statements follow. */
    private boolean atStrayStatement() {
        int distance = tokens.at(TokenKind.SEMICOLON) ? 1 : 0;
        return switch (tokens.kindAt(distance)) {
            case ELSE, UNTIL -> true;
            case END -> !isFinal(distance + 1);
            case BEGIN, PROCEDURE, FUNCTION -> false;
            default -> names.startsStatement(distance) && (blocks.closedEarly() || (isModule && routineDepth == 0));
        };
    }

    private void endRoutine(Decl.Heading heading) {
        if (tokens.at(TokenKind.END_OF_TEXT) || (tokens.at(TokenKind.DOT) && tokens.nextIs(TokenKind.END_OF_TEXT))) {
            tokens.unbalanced(
                            0,
                            tokens.previous().span(),
                            "syntax.no-main",
                            heading.name().text())
                    .hint("syntax.no-main.hint");
            tokens.damageFrom(heading.span().start());
            tokens.skip();
        } else if (tokens.at(TokenKind.DOT) && !tokens.nextIs(TokenKind.SEMICOLON)) {
            tokens.slip(tokens.current().span(), "syntax.dot-after-routine")
                    .fix(tokens.current().span(), ";");
            tokens.advance();
        } else {
            sections.endEntry();
        }
    }

    private Stmt.Block body(int start) {
        blocks.startBody(start);
        Token opening = tokens.current();
        if (tokens.accept(TokenKind.BEGIN)) {
            return statements.restOfBlock(opening);
        }
        if (tokens.at(TokenKind.END_OF_TEXT)) {
            tokens.unbalanced(0, tokens.gap(), "syntax.no-body");
        } else {
            tokens.unbalanced(start, tokens.gap(), "syntax.missing-begin").fix(tokens.gap(), " begin");
        }
        Stmt.Block block = statements.restOfBlock(opening);
        tokens.damageFrom(opening.start());
        return block;
    }

    private Stmt.Block mainBlock(List<Decl> declarations) {
        Stmt.Block body = body(tokens.at(TokenKind.BEGIN) ? tokens.current().start() : 0);
        int start = body.span().start();
        while (!tokens.at(TokenKind.DOT) && !tokens.at(TokenKind.DOT_DOT)) {
            if (tokens.at(TokenKind.END_OF_TEXT) || (isFinal(1) && !tokens.at(TokenKind.END))) {
                Span span = tokens.at(TokenKind.END_OF_TEXT)
                        ? tokens.gap()
                        : tokens.current().span();
                tokens.slip(span, "syntax.final-dot").fix(span, tokens.nextIs(TokenKind.DOT) ? "" : ".");
                break;
            }
            // What was taken for the main block was not, or not all of it.
            blocks.reportEarlyEnd(0);
            tokens.accept(TokenKind.SEMICOLON);
            if (tokens.kind().opensDeclaration()) {
                declarations(declarations);
            }
            blocks.startBody(0);
            Token opening = tokens.current();
            tokens.accept(TokenKind.BEGIN);
            body = statements.restOfBlock(opening);
            tokens.damageFrom(start);
        }
        return body;
    }

    private void endOfModule(List<Decl> declarations) {
        while (!atEndOfModule()) {
            Token opening = tokens.current();
            tokens.unbalanced(0, opening.span(), "syntax.module-body");
            tokens.accept(TokenKind.BEGIN);
            blocks.startBody(0);
            statements.restOfBlock(opening);
            tokens.damageFrom(opening.start());
            tokens.accept(TokenKind.SEMICOLON);
            declarations(declarations);
        }
    }
}
