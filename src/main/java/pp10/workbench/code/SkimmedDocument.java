package pp10.workbench.code;

import java.util.BitSet;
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
    private boolean isForEdit;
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
        isForEdit = false;
    }

    /** After an edit the library does nothing but measure, and it may start at any line. */
    void skimEdit(Runnable measuring) {
        isForEdit = true;
        skim(measuring);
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
                mayBeWidest = findWidest(
                        getText(0, getLength()).toCharArray(),
                        getDefaultRootElement().getElementCount());
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            }
        }
        return mayBeWidest;
    }

    @Override
    public Token getTokenListForLine(int line) {
        // A new font also has brackets matched, which needs real lines. Only measuring takes each in turn from the
        // first.
        if (!isForEdit && line != linesAsked) {
            linesAsked = 0;
            if (line > 0) {
                return super.getTokenListForLine(line);
            }
        }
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
    private static BitSet findWidest(char[] text, int lineCount) {
        int[] most = new int[lineCount];
        int least = 0;
        int surest = 0;
        int end = -1;
        for (int line = 0; line < lineCount; line++) {
            int start = ++end;
            int extra = 0;
            for (; end < text.length && text[end] != '\n'; end++) {
                extra += text[end] < ' ' || text[end] > '~' ? 1 : 0;
            }
            most[line] = end - start + extra;
            if (end - start - extra > least) {
                least = end - start - extra;
                surest = line;
            }
        }
        BitSet lines = new BitSet();
        lines.set(surest);
        for (int line = 0; line < lineCount; line++) {
            if (most[line] > least) {
                lines.set(line);
            }
        }
        return lines;
    }
}
