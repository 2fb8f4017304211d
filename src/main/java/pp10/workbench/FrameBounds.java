package pp10.workbench;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Optional;
import java.util.stream.Stream;
import pp10.workbench.settings.Settings;
import pp10.workbench.ui.Look;

/** Puts the window back where it was, and notes each move, so that even a crash does not forget it. */
final class FrameBounds extends ComponentAdapter {
    private static final int FAR = 100_000;

    private final Frame frame;
    private final Settings settings;
    private boolean isFrozen;

    FrameBounds(Frame frame, Settings settings) {
        this.frame = frame;
        this.settings = settings;
        GraphicsEnvironment screens = GraphicsEnvironment.getLocalGraphicsEnvironment();
        Rectangle room = screens.getMaximumWindowBounds();
        Rectangle saved = new Rectangle(
                settings.number("frame.x", FAR, -FAR, FAR),
                settings.number("frame.y", FAR, -FAR, FAR),
                settings.number("frame.width", Math.min(room.width, Look.scale(1400)), 1, FAR),
                settings.number("frame.height", Math.min(room.height, Look.scale(880)), 1, FAR));
        frame.setMinimumSize(new Dimension(640, 420));
        // The projector that it was on may be gone.
        Optional<Rectangle> screen = Stream.of(screens.getScreenDevices())
                .map(device -> device.getDefaultConfiguration().getBounds())
                .filter(bounds -> bounds.contains(saved.getCenterX(), saved.y + 10.0))
                .findFirst();
        if (screen.isPresent()) {
            frame.setBounds(fit(saved, screen.get().contains(room) ? room : screen.get()));
        } else {
            frame.setSize(Math.min(saved.width, room.width), Math.min(saved.height, room.height));
            frame.setLocationRelativeTo(null);
        }
        if (settings.flag("frame.maximized", false)) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
        frame.addComponentListener(this);
    }

    /** A screen may have shrunk since, as a laptop's does when a projector mirrors it. */
    private static Rectangle fit(Rectangle window, Rectangle room) {
        int width = Math.min(window.width, room.width);
        int height = Math.min(window.height, room.height);
        return new Rectangle(
                Math.max(room.x, Math.min(window.x, room.x + room.width - width)),
                Math.max(room.y, Math.min(window.y, room.y + room.height - height)),
                width,
                height);
    }

    /** A full screen is not a size to come back to. */
    void setFrozen(boolean frozen) {
        isFrozen = frozen;
    }

    @Override
    public void componentResized(ComponentEvent event) {
        remember();
    }

    void remember() {
        if (isFrozen) {
            return;
        }
        boolean isMaximized = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
        settings.put("frame.maximized", isMaximized);
        if (!isMaximized) {
            settings.put("frame.x", frame.getX());
            settings.put("frame.y", frame.getY());
            settings.put("frame.width", frame.getWidth());
            settings.put("frame.height", frame.getHeight());
        }
    }

    @Override
    public void componentMoved(ComponentEvent event) {
        remember();
    }
}
