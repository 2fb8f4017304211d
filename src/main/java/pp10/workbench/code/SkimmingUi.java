package pp10.workbench.code;

import java.awt.Shape;
import javax.swing.event.DocumentEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.JTextComponent;
import javax.swing.text.Position;
import javax.swing.text.View;
import javax.swing.text.ViewFactory;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextAreaUI;
import org.fife.ui.rsyntaxtextarea.SyntaxView;

/** Draws a {@link SkimmedDocument}, and skims it when an edit makes the view look for the widest line. */
final class SkimmingUi extends RSyntaxTextAreaUI {
    SkimmingUi(CodeArea area) {
        super(area);
    }

    /** Until an area has been painted, Swing would send an arrow key to the offset -1. */
    @Override
    public int getNextVisualPositionFrom(
            JTextComponent text, int offset, Position.Bias bias, int direction, Position.Bias[] nextBias)
            throws BadLocationException {
        int next = super.getNextVisualPositionFrom(text, offset, bias, direction, nextBias);
        return next < 0 ? offset : next;
    }

    /** Code is never wrapped. The library would make a wrapping view for each line while it sets an area up. */
    @Override
    public View create(Element root) {
        return new SyntaxView(root) {
            @Override
            protected void updateDamage(DocumentEvent edit, Shape bounds, ViewFactory factory) {
                ((SkimmedDocument) getDocument()).skimEdit(() -> super.updateDamage(edit, bounds, factory));
            }
        };
    }
}
