package pp10.workbench.code;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import javax.swing.event.DocumentEvent;
import javax.swing.text.BadLocationException;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.SyntaxConstants;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenImpl;
import org.jspecify.annotations.Nullable;

/**
 * Whenever its font is set or its widest line shrinks, the editor library colours and measures every line to find the
 * widest, which would hold the window up on a long file. While it does, this document passes off as empty each line that
 * cannot be the widest.
 */
final class SkimmedDocument extends RSyntaxDocument {
    private static final long serialVersionUID = 1;

    /** Measuring this many lines is quicker than finding out which of them need it. */
    private static final int FEW_LINES = 20;

    /** Kept until the next edit. */
    private @Nullable BitSet mayBeWidest;

    private boolean isSkimming;
    private int linesAsked;

    SkimmedDocument() {
        super(SyntaxConstants.SYNTAX_STYLE_NONE);
    }

    /** Returns itself, to go straight into a constructor. */
    SkimmedDocument startSkimming() {
        isSkimming = true;
        linesAsked = 0;
        return this;
    }

    void stopSkimming() {
        isSkimming = false;
    }

    void skim(Runnable measuring) {
        startSkimming();
        try {
            measuring.run();
        } finally {
            stopSkimming();
        }
    }

    /** The lines that may be the widest. Any thread may work them out, before an editor has the document. */
    BitSet wideLines() {
        if (mayBeWidest == null) {
            try {
                mayBeWidest = findWidest(getText(0, getLength()));
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            }
        }
        return mayBeWidest;
    }

    @Override
    public Token getTokenListForLine(int line) {
        boolean isSkipped =
                isSkimming && ++linesAsked > FEW_LINES && !wideLines().get(line);
        return isSkipped ? new TokenImpl() : super.getTokenListForLine(line);
    }

    @Override
    protected void fireInsertUpdate(DocumentEvent event) {
        mayBeWidest = null;
        super.fireInsertUpdate(event);
    }

    @Override
    protected void fireRemoveUpdate(DocumentEvent event) {
        mayBeWidest = null;
        super.fireRemoveUpdate(event);
    }

    /** In a fixed-width font a character takes one column; a tab or a foreign character takes at most two. */
    private static BitSet findWidest(String text) {
        List<Integer> bounds = new ArrayList<>();
        int least = 0;
        int surest = 0;
        int start = 0;
        int extra = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : '\n';
            if (c == '\n') {
                surest = i - start - extra > least ? bounds.size() : surest;
                bounds.add(i - start + extra);
                least = Math.max(least, i - start - extra);
                start = i + 1;
                extra = 0;
            } else if (c < ' ' || c > '~') {
                extra++;
            }
        }
        BitSet lines = new BitSet();
        for (int line = 0; line < bounds.size(); line++) {
            lines.set(line, bounds.get(line) > least || line == surest);
        }
        return lines;
    }
}
