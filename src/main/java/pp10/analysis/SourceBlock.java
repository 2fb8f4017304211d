package pp10.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.Parser;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.source.Span;

/**
 * A stretch of source between two words that belong together, such as {@code begin} and {@code end}; or a comment. They
 * are found from the tokens alone, so they are there even in a file that does not parse.
 */
public record SourceBlock(Span opening, Span closing, List<SourceBlock> inner) {
    /** As deep as the compiler lets a program nest. */
    private static final int MAX_DEPTH = Parser.MAX_NESTING;

    /** The outermost blocks of a text. */
    public static List<SourceBlock> allIn(String text) {
        record Open(Span opening, List<SourceBlock> inner) {}
        Deque<Open> open = new ArrayDeque<>();
        open.push(new Open(new Span(0, 0), new ArrayList<>()));
        Lexer lexer = new Lexer(text);
        for (Token token = lexer.next(); token.kind() != TokenKind.END_OF_TEXT; token = lexer.next()) {
            if (opens(token.kind()) && open.size() <= MAX_DEPTH) {
                open.push(new Open(token.span(), new ArrayList<>()));
            } else if (closes(token.kind()) && open.size() > 1) {
                Open done = open.pop();
                open.element().inner().add(new SourceBlock(done.opening(), token.span(), done.inner()));
            } else if (token.kind() == TokenKind.COMMENT) {
                Span start = new Span(token.start(), token.start());
                open.element().inner().add(new SourceBlock(start, new Span(token.end(), token.end()), List.of()));
            }
        }
        // What is inside a block that was never closed still counts.
        List<SourceBlock> outermost = new ArrayList<>();
        open.descendingIterator().forEachRemaining(unclosed -> outermost.addAll(unclosed.inner()));
        return outermost;
    }

    public static boolean opens(TokenKind kind) {
        return kind == TokenKind.BEGIN
                || kind == TokenKind.CASE
                || kind == TokenKind.RECORD
                || kind == TokenKind.REPEAT;
    }

    public static boolean closes(TokenKind kind) {
        return kind == TokenKind.END || kind == TokenKind.UNTIL;
    }

    /** The block whose opening or closing word touches an offset. */
    public static Optional<SourceBlock> withWordAt(List<SourceBlock> blocks, int offset) {
        for (SourceBlock block : blocks) {
            if (!block.isComment() && block.opening().to(block.closing()).touches(offset)) {
                boolean isOnWord =
                        block.opening().touches(offset) || block.closing().touches(offset);
                return isOnWord ? Optional.of(block) : withWordAt(block.inner(), offset);
            }
        }
        return Optional.empty();
    }

    private boolean isComment() {
        return opening.start() == opening.end();
    }
}
