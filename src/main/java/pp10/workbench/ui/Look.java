package pp10.workbench.ui;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Window;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import net.miginfocom.layout.PlatformDefaults;
import pp10.scene.Palette;

/**
 * The theme and the one zoom. Both change while the window is open, so a component must keep no colour, font or size:
 * it takes a {@link Style}, or asks here each time that it paints, or again in {@code updateUI}. MigLayout's gaps and
 * sizes scale by themselves.
 */
public final class Look {
    private Look() {}

    /** Sets the theme and the zoom, in percent, and brings every open window up to date. */
    public static void apply(boolean dark, int zoom) {
        // Asking Swing for its look would have it set up its own first.
        boolean isFirst = !Fonts.areInstalled();
        if (isFirst) {
            Fonts.install();
            // The theme would wait for them, so the layout library sets itself up meanwhile.
            PlatformDefaults.getCurrentPlatform();
            FlatLaf.registerCustomDefaultsSource("themes");
            FlatLaf.setGlobalExtraDefaults(commonDefaults());
        }
        boolean isNewTheme = isFirst || dark != FlatLaf.isLafDark();
        if (isNewTheme) {
            FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
        }
        boolean isNewZoom = UIScale.setZoomFactor(zoom / 100f);
        if (isNewTheme || isNewZoom) {
            // A closed dialog is left out: its keys would be registered again, and keep its project in memory for good.
            Stream.of(Window.getWindows()).filter(Window::isDisplayable).forEach(SwingUtilities::updateComponentTreeUI);
        }
    }

    /** The theme's colours, with no units. */
    public static Palette palette() {
        return FlatLaf.isLafDark() ? Palette.DARK : Palette.LIGHT;
    }

    /** What to multiply a drawing by. */
    public static float scale() {
        return UIScale.getUserScaleFactor();
    }

    public static int scale(int pixels) {
        return UIScale.scale(pixels);
    }

    public static Font font() {
        return UIManager.getFont("defaultFont");
    }

    public static Font strongFont() {
        return UIManager.getFont("semibold.font");
    }

    /** For instructions, addresses and names in tables and drawings. */
    public static Font codeFont() {
        return UIManager.getFont("code.font");
    }

    /** A colour as HTML writes it. */
    public static String css(Color color) {
        return "#%06x".formatted(color.getRGB() & 0xFFFFFF);
    }

    /** A copy of {@code g} that draws smooth shapes and text. The caller disposes of it. */
    public static Graphics2D smooth(Graphics g) {
        Graphics2D copy = (Graphics2D) g.create();
        FlatUIUtils.setRenderingHints(copy);
        Object text = UIManager.get(RenderingHints.KEY_TEXT_ANTIALIASING);
        copy.setRenderingHint(
                RenderingHints.KEY_TEXT_ANTIALIASING, text == null ? RenderingHints.VALUE_TEXT_ANTIALIAS_ON : text);
        return copy;
    }

    /** In a file named FlatLaf.properties these would lose to FlatLaf's own light and dark values. */
    private static Map<String, String> commonDefaults() {
        Properties file = new Properties();
        try (InputStream in = Look.class.getResourceAsStream("/themes/common.properties")) {
            file.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, file::getProperty));
    }
}
