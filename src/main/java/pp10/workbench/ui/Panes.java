package pp10.workbench.ui;

import java.awt.Component;
import java.awt.Container;
import java.awt.FocusTraversalPolicy;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.LayoutFocusTraversalPolicy;
import pp10.source.Messages;

/**
 * Moves the focus a whole pane at a time, where Tab stops at every button. A pane is a card, a banner, or any other
 * component that takes keys and is not a button. Nothing is registered: the panes are those that Tab would reach now.
 */
public final class Panes {
    private Panes() {}

    /** The commands for the next pane and the previous one, in the window that holds {@code content}. */
    public static Command[] commands(Messages messages, JComponent content) {
        return new Command[] {
            new Command(messages, "window.next-pane", () -> step(content, 1)).keys(Keys.menu(KeyEvent.VK_J)),
            new Command(messages, "window.previous-pane", () -> step(content, -1)).keys(Keys.menuShift(KeyEvent.VK_J))
        };
    }

    /** Gives a component the focus, and shows which card has it, since a list or a drawing has no caret to tell. */
    public static void enter(Component part) {
        if (part.requestFocusInWindow() && paneOf(part).orElse(null) instanceof Card card) {
            card.outlineWhileFocused(part);
        }
    }

    private static void step(JComponent content, int direction) {
        // A menu that was just used has yet to give the focus back.
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
        Map<Component, List<Component>> parts = new LinkedHashMap<>();
        for (Component part : tabOrder(content.getFocusCycleRootAncestor())) {
            paneOf(part)
                    .filter(content::isAncestorOf)
                    .ifPresent(pane -> parts.computeIfAbsent(pane, unused -> new ArrayList<>())
                            .add(part));
        }
        List<Component> panes = List.copyOf(parts.keySet());
        if (!panes.isEmpty()) {
            int here = Optional.ofNullable(owner)
                    .flatMap(Panes::paneOf)
                    .map(panes::indexOf)
                    .orElse(-1);
            int next = here < 0 ? Math.min(0, direction) : here + direction;
            parts.getOrDefault(panes.get(Math.floorMod(next, panes.size())), List.of()).stream()
                    .max(Comparator.comparingInt(Panes::weight))
                    .ifPresent(Panes::enter);
        }
    }

    private static Set<Component> tabOrder(Container window) {
        FocusTraversalPolicy policy = new LayoutFocusTraversalPolicy() {
            private static final long serialVersionUID = 1;

            @Override
            protected boolean accept(Component part) {
                // Where the window itself takes the focus, it would be its own successor.
                return part instanceof JComponent && super.accept(part);
            }
        };
        Set<Component> order = new LinkedHashSet<>();
        Component part = policy.getFirstComponent(window);
        while (part != null && order.add(part)) {
            part = policy.getComponentAfter(window, part);
        }
        return order;
    }

    private static Optional<Component> paneOf(Component part) {
        for (Component holder = part; holder != null; holder = holder.getParent()) {
            if (holder instanceof Card || holder instanceof Banner || holder instanceof EmptyState) {
                return Optional.of(holder);
            }
        }
        return Optional.of(part).filter(alone -> !(alone instanceof AbstractButton));
    }

    /** A pane is entered at its largest view; failing that at its tabs, or else at its first button. */
    private static int weight(Component part) {
        if (part instanceof AbstractButton) {
            return 0;
        }
        return part instanceof JTabbedPane
                ? 1
                : 2 + Math.min(part.getHeight(), part.getParent().getHeight());
    }
}
