package pp10.workbench.ui;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JLabel;

/** Fonts and colours by their role, which follow the theme and the zoom. {@code themes/common.properties} sets them. */
public enum Style {
    MUTED,
    /** Small and muted. */
    NOTE,
    STRONG,
    TITLE,
    /** The largest, for the top of a page. */
    DISPLAY,
    /** Over a section of a card; its text is usually in capitals. */
    HEADING,
    /** The sentence that explains a step. */
    CAPTION,
    /** The fixed-width font; also for tables and lists. */
    CODE,
    ERROR,
    /** A panel behind cards. */
    CANVAS,
    /** The one button that matters most. */
    PRIMARY,
    LINK,
    STAGE;

    public <T extends JComponent> T on(T component) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, name().toLowerCase(Locale.ROOT));
        return component;
    }

    public JLabel label(String text) {
        return on(new JLabel(text));
    }
}
