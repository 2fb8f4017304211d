package pp10.workbench.ui;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import pp10.workbench.settings.Settings;

/** A split pane that keeps its proportions when it is resized, and remembers where the user dragged it. */
public final class Split extends JSplitPane {
    private static final long serialVersionUID = 1;

    private final transient Settings settings;
    private final String key;
    private double share;
    private boolean isLayingOut;

    private Split(int orientation, Settings settings, String name, double share, JComponent first, JComponent second) {
        super(orientation, true, first, second);
        this.settings = settings;
        this.key = "split." + name;
        this.share = settings.number(key, (int) (share * 1000), 20, 980) / 1000.0;
        setName(name);
        setBorder(BorderFactory.createEmptyBorder());
        first.setMinimumSize(new Dimension());
        second.setMinimumSize(new Dimension());
        // F6 and F8 belong to the commands in the menus.
        Keys.release(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, Keys.plain(KeyEvent.VK_F6), Keys.plain(KeyEvent.VK_F8));
    }

    /** {@code share} is the part that the left side gets until the user says otherwise. */
    public static Split sideBySide(Settings settings, String name, double share, JComponent left, JComponent right) {
        return new Split(HORIZONTAL_SPLIT, settings, name, share, left, right);
    }

    public static Split stacked(Settings settings, String name, double share, JComponent top, JComponent bottom) {
        return new Split(VERTICAL_SPLIT, settings, name, share, top, bottom);
    }

    /** Either side may be made invisible; the other then takes all the room. */
    @Override
    public void doLayout() {
        isLayingOut = true;
        boolean isShared = getLeftComponent().isVisible() && getRightComponent().isVisible();
        setDividerSize(isShared ? Look.scale(10) : 0);
        super.setDividerLocation((int) Math.round(share * room()));
        super.doLayout();
        isLayingOut = false;
    }

    @Override
    public void setDividerLocation(int location) {
        if (!isLayingOut && room() > 0 && location >= 0) {
            share = Math.max(0.02, Math.min(0.98, (double) location / room()));
            settings.put(key, Math.round(share * 1000));
        }
        super.setDividerLocation(location);
    }

    private int room() {
        return (getOrientation() == HORIZONTAL_SPLIT ? getWidth() : getHeight()) - getDividerSize();
    }
}
