package pp10.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows how {@code begin} and {@code end} pair up in one body, to tell from the indentation which one is astray. */
final class BlockPairs {
    private record Pair(Token opening, Token closing) {}

    private final Tokens tokens;
    private final List<Pair> closed = new ArrayList<>();
    private int start;

    BlockPairs(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Starts on the body of the routine or program whose text begins at this offset. */
    void startBody(int offset) {
        closed.clear();
        start = offset;
    }

    int start() {
        return start;
    }

    /** Takes the {@code end} of a {@code begin} or a {@code case}. */
    void close(Token opening) {
        if (tokens.at(TokenKind.END)) {
            closed.add(new Pair(opening, tokens.advance()));
            return;
        }
        // A block that took an outer block's end is the one that lacks its own.
        Pair thief = firstMisaligned(-1);
        Token culprit = thief == null ? opening : thief.opening();
        String word = culprit.kind() == TokenKind.CASE ? "case" : "begin";
        tokens.unbalanced(start, tokens.gap(), "syntax.unclosed", "end", word)
                .note(culprit.span(), "syntax.opened", word);
        tokens.damageFrom(opening.start());
        closed.clear();
    }

    /** Whether the last {@code end} is indented deeper than the {@code begin} that it closed. */
    boolean closedEarly() {
        return !closed.isEmpty() && shift(closed.get(closed.size() - 1)) > 0;
    }

    /** Reports that statements go on after the {@code end} that closed the body. */
    void reportEarlyEnd(int since) {
        Pair early = firstMisaligned(1);
        Token last = closed.isEmpty()
                ? tokens.previous()
                : closed.get(closed.size() - 1).closing();
        Problem problem = tokens.unbalanced(since, last.span(), "syntax.early-end");
        if (early == null) {
            problem.hint("syntax.early-end.hint");
        } else {
            problem.note(early.closing().span(), "syntax.early-end.note");
        }
        closed.clear();
    }

    private @Nullable Pair firstMisaligned(int direction) {
        for (Pair pair : closed) {
            if (shift(pair) == direction) {
                return pair;
            }
        }
        return null;
    }

    private int shift(Pair pair) {
        return Integer.signum(tokens.indentation(pair.closing()) - tokens.indentation(pair.opening()));
    }
}
