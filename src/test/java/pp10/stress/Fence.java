package pp10.stress;

import java.awt.AWTEvent;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JEditorPane;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.MenuElement;
import javax.swing.event.HyperlinkListener;

/** Keeps the monkey inside the product and its own folder: no browser, no file manager, no walk in a file chooser. */
final class Fence {
    private Fence() {}

    /** Called before each event is dispatched, so that it also covers what the event before has opened. */
    static boolean allows(AWTEvent event) {
        if (!(event instanceof InputEvent)) {
            return true;
        }
        for (Window window : Screen.windows()) {
            // The menu bar has no items in a window's first moments, but the tree's own menu has.
            Screen.inside(window)
                    .filter(part -> part instanceof AbstractButton item && leaves(item))
                    .forEach(item -> ((AbstractButton) item).getAction().setEnabled(false));
            if (window instanceof JFrame frame && frame.getJMenuBar() != null) {
                commands(frame.getJMenuBar())
                        .filter(Fence::leaves)
                        .forEach(item -> item.getAction().setEnabled(false));
            } else {
                Screen.inside(window)
                        .filter(JEditorPane.class::isInstance)
                        .forEach(page -> keepLinksInside((JEditorPane) page));
            }
        }
        return Screen.modal().stream().flatMap(Screen::inside).noneMatch(JFileChooser.class::isInstance);
    }

    /** The items of a menu and of all its submenus. */
    static Stream<AbstractButton> commands(MenuElement menu) {
        return menu instanceof AbstractButton item && !(menu instanceof JMenu)
                ? Stream.of(item)
                : Stream.of(menu.getSubElements()).flatMap(Fence::commands);
    }

    static boolean leaves(AbstractButton item) {
        return String.valueOf(item.getName()).endsWith("tree.reveal");
    }

    private static void keepLinksInside(JEditorPane page) {
        if (page.getClientProperty(Fence.class) == null) {
            page.putClientProperty(Fence.class, true);
            for (HyperlinkListener listener : page.getHyperlinkListeners()) {
                page.removeHyperlinkListener(listener);
                page.addHyperlinkListener(link -> {
                    if (String.valueOf(link.getDescription()).matches("([\\w.-]+\\.md)?(#[^:]*)?")) {
                        listener.hyperlinkUpdate(link);
                    }
                });
            }
        }
    }
}
