package pp10.scene;

import java.awt.Color;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Pattern;
import pp10.source.Names;

/**
 * The colours of one theme, and which unit has which. They come from the same files as the window's themes, but need
 * no display, so that an export looks like the screen.
 *
 * @param canvas behind the cards
 * @param surface a card
 * @param line borders and rules
 * @param highlight behind what is selected
 * @param hues the colours that units can have
 * @param units for the key of each unit's name, its index in {@code hues}
 */
public record Palette(
        Color canvas,
        Color surface,
        Color text,
        Color muted,
        Color line,
        Color accent,
        Color highlight,
        Color ok,
        Color warning,
        Color error,
        List<Color> hues,
        Map<String, Integer> units) {
    public static final Palette LIGHT = load("FlatLightLaf");
    public static final Palette DARK = load("FlatDarkLaf");

    public Palette {
        hues = List.copyOf(hues);
        units = Map.copyOf(units);
    }

    /** A unit's colour, for text and borders. One that is not known, such as a missing module, is grey. */
    public Color unit(String name) {
        Integer index = units.get(Names.key(name));
        return index == null ? muted : hues.get(index);
    }

    /** A faint wash of a colour over a card, to fill a block with. */
    public Color wash(Color color) {
        return mix(color, surface, 0.12);
    }

    /**
     * The palette for exactly these units. Those that have a colour keep it, so that neither an edit nor a new link
     * order changes one. Each of the others, in turn, takes the first of the least used hues.
     */
    public Palette withUnits(List<String> names) {
        List<String> keys = names.stream().map(Names::key).toList();
        Map<String, Integer> next = new HashMap<>(units);
        next.keySet().retainAll(new HashSet<>(keys));
        int[] uses = new int[hues.size()];
        next.values().forEach(hue -> uses[hue]++);
        for (String key : keys) {
            next.computeIfAbsent(key, unused -> takeLeastUsed(uses));
        }
        return with(next);
    }

    /** The same units, in the colours of another theme. */
    public Palette inTheme(Palette theme) {
        return theme.with(units);
    }

    /** {@code share} of the first colour, and the rest of the second. */
    public static Color mix(Color first, Color second, double share) {
        return new Color(
                (int) Math.round(first.getRed() * share + second.getRed() * (1 - share)),
                (int) Math.round(first.getGreen() * share + second.getGreen() * (1 - share)),
                (int) Math.round(first.getBlue() * share + second.getBlue() * (1 - share)));
    }

    private Palette with(Map<String, Integer> others) {
        return new Palette(canvas, surface, text, muted, line, accent, highlight, ok, warning, error, hues, others);
    }

    private static int takeLeastUsed(int[] uses) {
        int best = 0;
        for (int hue = 1; hue < uses.length; hue++) {
            best = uses[hue] < uses[best] ? hue : best;
        }
        uses[best]++;
        return best;
    }

    private static Palette load(String theme) {
        Properties file = new Properties();
        try (InputStream in = Palette.class.getResourceAsStream("/themes/" + theme + ".properties")) {
            file.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Function<String, Color> color = name -> Color.decode(file.getProperty("@" + name));
        return new Palette(
                color.apply("canvas"),
                color.apply("surface"),
                color.apply("text"),
                color.apply("muted"),
                color.apply("line"),
                color.apply("accent"),
                color.apply("highlight"),
                color.apply("ok"),
                color.apply("warning"),
                color.apply("error"),
                Pattern.compile(" ")
                        .splitAsStream(file.getProperty("@units"))
                        .map(Color::decode)
                        .toList(),
                Map.of());
    }
}
