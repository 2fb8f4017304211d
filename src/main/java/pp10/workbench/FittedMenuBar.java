package pp10.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Container;
import java.awt.Font;
import java.util.Map;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.plaf.FontUIResource;
import pp10.workbench.ui.Look;

/** A menu bar whose titles, and whose menus, stop growing with the zoom once they fill its width. */
final class FittedMenuBar extends JMenuBar {
    private static final long serialVersionUID = 1;

    @Override
    public JMenu add(JMenu menu) {
        menu.addChangeListener(event -> {
            if (menu.isSelected() && !menu.isPopupMenuVisible()) {
                fitItems(menu.getPopupMenu());
            }
        });
        return super.add(menu);
    }

    @Override
    public void doLayout() {
        Font font = Look.font();
        while (getWidth() > 0 && font.getSize() > Look.font().getSize() / 3 && widthIn(font) > getWidth()) {
            font = font.deriveFont(font.getSize() - 1f);
        }
        setFonts(this, font);
        super.doLayout();
    }

    /** A menu that is too high scrolls, but one that is too wide would hide its shortcuts. */
    private void fitItems(JPopupMenu popup) {
        Font font = Look.font();
        setFonts(popup, font);
        while (font.getSize() > Look.font().getSize() / Look.scale()
                && popup.getPreferredSize().width > getWidth() * 9 / 10) {
            font = font.deriveFont(font.getSize() - 1f);
            setFonts(popup, font);
        }
    }

    private static void setFonts(Container parent, Font font) {
        for (Component part : parent.getComponents()) {
            if (part instanceof JMenuItem && part.getFont().getSize() != font.getSize()) {
                // As a UI resource, it gives way to the next theme or zoom.
                part.setFont(new FontUIResource(font));
            }
            if (part instanceof JMenuItem item && item.getAccelerator() != null) {
                item.putClientProperty(FlatClientProperties.STYLE, Map.of("acceleratorFont", font));
            }
        }
    }

    private int widthIn(Font font) {
        int width = getInsets().left + getInsets().right;
        for (int i = 0; i < getMenuCount(); i++) {
            JMenu menu = getMenu(i);
            int margins = menu.getPreferredSize().width
                    - getFontMetrics(menu.getFont()).stringWidth(menu.getText());
            width += margins + getFontMetrics(font).stringWidth(menu.getText());
        }
        return width;
    }
}
