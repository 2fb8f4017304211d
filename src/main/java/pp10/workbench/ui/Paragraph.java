package pp10.workbench.ui;

import javax.swing.BorderFactory;
import javax.swing.JTextPane;
import javax.swing.text.DefaultCaret;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;

/** A label that wraps. In a MigLayout, give it {@code wmin 0} and let it grow. */
public final class Paragraph extends JTextPane {
    private static final long serialVersionUID = 1;

    public Paragraph(String text) {
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder());
        setCursor(null);
        // Otherwise each new text would scroll the page around it.
        DefaultCaret still = new DefaultCaret();
        still.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setCaret(still);
        setText(text);
    }

    public Paragraph centered() {
        SimpleAttributeSet center = new SimpleAttributeSet();
        StyleConstants.setAlignment(center, StyleConstants.ALIGN_CENTER);
        getStyledDocument().setParagraphAttributes(0, getDocument().getLength() + 1, center, false);
        return this;
    }
}
