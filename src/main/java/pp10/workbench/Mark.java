package pp10.workbench;

import java.awt.Color;
import java.util.Locale;
import java.util.function.Function;
import javax.swing.Icon;
import pp10.scene.Palette;
import pp10.source.Message;
import pp10.workbench.ui.Icons;

/** The state of a stage, as the stage bar shows it. Each has a shape of its own, so colour is not the only cue. */
public enum Mark {
    /** There is nothing to show yet. */
    IDLE("circle-dashed", Palette::muted),
    READY("circle-check", Palette::ok),
    /** What it shows comes from an earlier text. */
    STALE("clock", Palette::warning),
    FAILED("circle-x", Palette::error),
    /** A program is running or paused. */
    ACTIVE("circle-play", Palette::accent);

    private final String iconName;

    @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
    private final Function<Palette, Color> color;

    Mark(String iconName, Function<Palette, Color> color) {
        this.iconName = iconName;
        this.color = color;
    }

    Icon icon() {
        return Icons.of(iconName, 15, color);
    }

    Message label() {
        return Message.of("window.mark." + name().toLowerCase(Locale.ROOT));
    }
}
