package pp10.workbench.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import pp10.analysis.SourceBlock;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.TokenKind;
import pp10.source.Span;
import pp10.workbench.code.CodeArea;

/** Indents as the course does, from the words of the lines above. */
final class Indenter {
    private static final String STEP = "  ";

    /** How many lines up to look for the line that another belongs with. */
    private static final int REACH = 1_000;

    /** One statement follows these. */
    private static final Set<TokenKind> HANGING = Set.of(TokenKind.THEN, TokenKind.ELSE, TokenKind.DO);

    private static final Set<TokenKind> SECTIONS = Set.of(TokenKind.VAR, TokenKind.CONST, TokenKind.TYPE);
    private static final Set<TokenKind> HEADINGS = Set.of(TokenKind.BEGIN, TokenKind.PROCEDURE, TokenKind.FUNCTION);

    /** A line with code in it. */
    private record Line(String indent, List<TokenKind> words) {
        TokenKind last() {
            return words.get(words.size() - 1);
        }
    }

    private Indenter() {}

    /** What Enter does. */
    static void breakLine(CodeArea area) {
        area.beginAtomicEdit();
        try {
            area.replaceSelection("");
            alignFirstWord(area);
            int caret = area.getCaretPosition();
            Span line = area.spanOfLine(area.caretLine());
            String before = area.textOf(new Span(line.start(), caret));
            String after = area.textOf(new Span(caret, line.end()));
            if (before.isBlank() && !after.isBlank()) {
                area.insert("\n", line.start());
                return;
            }
            String indent = indentAfter(area, caret).orElse(indentOf(before));
            area.replaceRange(
                    "\n" + indent,
                    line.start() + before.stripTrailing().length(),
                    caret + indentOf(after).length());
        } finally {
            area.endAtomicEdit();
        }
    }

    /** If the caret has just finished the first word of its line, moves that word under the line that it belongs with. */
    static void alignFirstWord(CodeArea area) {
        int caret = area.getCaretPosition();
        int start = area.spanOfLine(area.caretLine()).start();
        if (caret - start > REACH || area.getSelectionStart() != area.getSelectionEnd()) {
            return;
        }
        boolean isOneWord = area.textOf(new Span(start, caret)).matches("\\s*\\p{Alpha}+");
        lineAt(area, area.caretLine(), caret)
                .filter(line -> isOneWord)
                .ifPresent(line -> partnerOf(line, linesAbove(area))
                        .filter(partner ->
                                partner.indent().length() < line.indent().length())
                        .ifPresent(partner -> area.replaceRange(
                                partner.indent(), start, start + line.indent().length())));
    }

    private static Optional<Line> partnerOf(Line line, Stream<Line> above) {
        TokenKind word = line.last();
        if (SourceBlock.closes(word)) {
            int[] depth = {1};
            return above.filter(other -> {
                        for (int i = other.words().size() - 1; i >= 0 && depth[0] > 0; i--) {
                            TokenKind kind = other.words().get(i);
                            depth[0] += SourceBlock.closes(kind) ? 1 : SourceBlock.opens(kind) ? -1 : 0;
                        }
                        return depth[0] == 0;
                    })
                    .findFirst();
        }
        if (word != TokenKind.ELSE && !HEADINGS.contains(word) && !SECTIONS.contains(word)) {
            return Optional.empty();
        }
        return above.filter(other -> other.indent().length() < line.indent().length())
                .findFirst()
                .filter(outer -> switch (word) {
                    case ELSE -> outer.last() == TokenKind.THEN;
                    case BEGIN -> HANGING.contains(outer.last()) || SECTIONS.contains(outer.last());
                    default -> SECTIONS.contains(outer.last());
                });
    }

    private static Optional<String> indentAfter(CodeArea area, int caret) {
        return lineAt(area, area.caretLine(), caret).map(line -> {
            TokenKind last = line.last();
            if (SourceBlock.opens(last) || last == TokenKind.OF || HANGING.contains(last) || SECTIONS.contains(last)) {
                return line.indent() + (line.indent().endsWith("\t") ? "\t" : STEP);
            }
            if (last != TokenKind.SEMICOLON) {
                return line.indent();
            }
            // The one statement after a then or a do is over.
            return linesAbove(area)
                    .takeWhile(other -> HANGING.contains(other.last()))
                    .reduce((nearer, further) -> further)
                    .orElse(line)
                    .indent();
        });
    }

    /** The nearest first. */
    private static Stream<Line> linesAbove(CodeArea area) {
        return IntStream.iterate(area.caretLine() - 1, line -> line >= 1, line -> line - 1)
                .limit(REACH)
                .mapToObj(line -> lineAt(area, line, Integer.MAX_VALUE))
                .flatMap(Optional::stream);
    }

    /** As far as an offset. The document's own tokens know which lines are inside a comment. */
    private static Optional<Line> lineAt(CodeArea area, int number, int end) {
        List<TokenKind> words = new ArrayList<>();
        for (var token = area.getTokenListForLine(number - 1);
                token != null && token.isPaintable() && token.getOffset() < end;
                token = token.getNextToken()) {
            if (!token.isCommentOrWhitespace()) {
                boolean matters = token.getType() == TokenTypes.RESERVED_WORD || token.isSingleChar(';');
                words.add(matters ? new Lexer(token.getLexeme()).next().kind() : TokenKind.NAME);
            }
        }
        return words.isEmpty()
                ? Optional.empty()
                : Optional.of(new Line(indentOf(area.textOf(area.spanOfLine(number))), words));
    }

    private static String indentOf(String line) {
        return line.substring(0, line.length() - line.stripLeading().length());
    }
}
