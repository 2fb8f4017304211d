package pp10.workbench.ui;

import java.awt.event.KeyEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/** Gives its content all its room, unseen. Only where that is less high than the content prefers does it scroll. */
public final class Overflow extends JScrollPane {
    private static final long serialVersionUID = 1;

    public Overflow(JComponent content) {
        Page page = new Page(new MigLayout("insets 0, fill"));
        page.add(content, "grow, w 0:100, hmin 0");
        page.setOpaque(false);
        setViewportView(page);
        setBorder(BorderFactory.createEmptyBorder());
        setOpaque(false);
        getViewport().setOpaque(false);
    }

    /** The arrows and the page keys stay the content's, wherever in it the focus is. */
    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean isPressed) {
        return false;
    }
}
