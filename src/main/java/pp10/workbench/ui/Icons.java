package pp10.workbench.ui;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.Icon;
import pp10.project.FileNames;
import pp10.scene.Palette;

/** Icons that follow the theme and the zoom. A name is that of a file in {@code resources/icons}, less its .svg. */
public final class Icons {
    private static final int SIZE = 16;

    private Icons() {}

    public static Icon of(String name) {
        return of(name, SIZE, Palette::text);
    }

    public static Icon of(String name, Function<Palette, Color> color) {
        return of(name, SIZE, color);
    }

    public static Icon of(String name, int size, Function<Palette, Color> color) {
        return new CachedIcon(new FlatSVGIcon("icons/" + name + ".svg", size, size), () -> color.apply(Look.palette()));
    }

    /** Has FlatLaf read every icon of a folder into its cache, and counts them. It is not for the event thread. */
    public static long preload(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(FileNames::name)
                    .filter(name -> name.endsWith(".svg") && new FlatSVGIcon("icons/" + name).hasFound())
                    .count();
        }
    }

    /** A disc, such as the one in a unit's colour before its name. */
    public static Icon dot(Supplier<Color> color) {
        return new Dot(color);
    }

    private record Dot(Supplier<Color> color) implements Icon {
        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {
            Graphics2D g = Look.smooth(graphics);
            float inset = getIconWidth() * 0.2f;
            float size = getIconWidth() - 2 * inset;
            g.setColor(color.get());
            g.fill(new Ellipse2D.Float(x + inset, y + inset, size, size));
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return Look.scale(SIZE);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
