package pp10.workbench;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.GraphicsDevice;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import pp10.source.Messages;
import pp10.workbench.settings.Settings;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/** The theme, the zoom and Present mode, which has a zoom of its own. Each takes effect at once, and is remembered. */
final class Appearance {
    private static final List<Integer> ZOOMS = List.of(75, 90, 100, 110, 125, 150, 175, 200, 250, 300);

    /** All that the look depends on. The zoom is in percent. */
    record State(boolean isDark, int zoom, boolean isPresenting) {}

    private final Settings settings;
    private final AWTEventListener wheel = this::zoomWithWheel;
    private double notches;
    private State state;
    private Runnable listener = () -> {};

    Appearance(Settings settings) {
        this.settings = settings;
        state = new State(settings.flag("dark", false), savedZoom(false), false);
        Look.apply(state.isDark(), state.zoom());
        Toolkit.getDefaultToolkit().addAWTEventListener(wheel, AWTEvent.MOUSE_WHEEL_EVENT_MASK);
    }

    State state() {
        return state;
    }

    void onChange(Runnable newListener) {
        listener = newListener;
    }

    void addCommands(Menus menus, Messages messages) {
        menus.add(
                Menus.Id.VIEW,
                new Command(messages, "window.zoom-in", () -> stepZoom(1))
                        .icon("zoom-in")
                        .keys(
                                Keys.menu(KeyEvent.VK_PLUS),
                                Keys.menu(KeyEvent.VK_EQUALS),
                                Keys.menu(KeyEvent.VK_ADD),
                                Keys.menuShift(KeyEvent.VK_PLUS),
                                Keys.menuShift(KeyEvent.VK_EQUALS)),
                new Command(messages, "window.zoom-out", () -> stepZoom(-1))
                        .icon("zoom-out")
                        // On a French keyboard the minus sign is on the key 6.
                        .keys(Keys.menu(KeyEvent.VK_MINUS), Keys.menu(KeyEvent.VK_SUBTRACT), Keys.menu(KeyEvent.VK_6)),
                new Command(messages, "window.zoom-reset", this::resetZoom).keys(Keys.menuDigit(0)));
        menus.add(Menus.Id.VIEW, new Command(messages, "window.dark", this::switchTheme).selected(state.isDark()));
    }

    void resetZoom() {
        setZoom(usualZoom(state.isPresenting()));
    }

    void present(JFrame frame, boolean isOn) {
        GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
        set(new State(state.isDark(), savedZoom(isOn), isOn));
        screen.setFullScreenWindow(isOn ? frame : null);
    }

    void close() {
        Toolkit.getDefaultToolkit().removeAWTEventListener(wheel);
    }

    private void switchTheme() {
        settings.put("dark", !state.isDark());
        set(new State(!state.isDark(), state.zoom(), state.isPresenting()));
    }

    private void stepZoom(int steps) {
        int index = ZOOMS.indexOf(state.zoom()) + steps;
        setZoom(ZOOMS.get(Math.max(0, Math.min(ZOOMS.size() - 1, index))));
    }

    private void setZoom(int zoom) {
        settings.put(zoomKey(state.isPresenting()), zoom);
        set(new State(state.isDark(), zoom, state.isPresenting()));
    }

    private void set(State next) {
        state = next;
        Look.apply(next.isDark(), next.zoom());
        listener.run();
    }

    private void zoomWithWheel(AWTEvent event) {
        if (event instanceof MouseWheelEvent turn && !turn.isConsumed() && (turn.getModifiersEx() & Keys.MENU) != 0) {
            turn.consume();
            // A scroll pane would scroll even for a consumed event.
            if (turn.getSource() instanceof JScrollPane pane && pane.isWheelScrollingEnabled()) {
                pane.setWheelScrollingEnabled(false);
                EventQueue.invokeLater(() -> pane.setWheelScrollingEnabled(true));
            }
            // A touchpad sends fractions of a notch, and a fast wheel more notches than there is time to draw.
            notches -= turn.getPreciseWheelRotation();
            EventQueue.invokeLater(() -> {
                int steps = (int) notches;
                notches -= steps;
                if (steps != 0) {
                    stepZoom(steps);
                }
            });
        }
    }

    private int savedZoom(boolean isPresenting) {
        int zoom = settings.number(zoomKey(isPresenting), 0, 0, Integer.MAX_VALUE);
        return ZOOMS.contains(zoom) ? zoom : usualZoom(isPresenting);
    }

    private static int usualZoom(boolean isPresenting) {
        return isPresenting ? 150 : 100;
    }

    private static String zoomKey(boolean isPresenting) {
        return isPresenting ? "zoom.presenting" : "zoom";
    }
}
