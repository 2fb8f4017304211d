package pp10.workbench.run;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;

/** What the mouse does on a view of the run. */
final class Clicks {
    private Clicks() {}

    /** On a press of any button, so that a menu is about what lies under it. */
    static void onPress(JComponent view, Consumer<MouseEvent> listener) {
        view.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                listener.accept(event);
            }
        });
    }

    static void onDoubleClick(JComponent view, Consumer<MouseEvent> listener) {
        onPress(view, event -> {
            if (SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 2) {
                listener.accept(event);
            }
        });
    }

    /**
     * Gives a view a menu, for the right button and for the keyboard's menu key.
     *
     * @param pick called first, with where the menu opens, if the mouse opened it
     */
    static void menu(JComponent view, Consumer<Point> pick, Command... commands) {
        JPopupMenu menu = new JPopupMenu() {
            @Override
            public void show(Component invoker, int x, int y) {
                if (EventQueue.getCurrentEvent() instanceof MouseEvent) {
                    pick.accept(new Point(x, y));
                }
                view.requestFocusInWindow();
                super.show(invoker, x, y);
            }
        };
        for (Command command : commands) {
            JMenuItem item = Buttons.menuItem(command);
            item.setName("popup:" + command.id());
            menu.add(item);
        }
        view.setComponentPopupMenu(menu);
    }
}
