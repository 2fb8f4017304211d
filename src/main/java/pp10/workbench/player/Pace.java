package pp10.workbench.player;

import java.text.NumberFormat;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPopupMenu;
import pp10.source.Messages;
import pp10.workbench.settings.Settings;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;

/** The menu that sets how fast a scene plays, and whether it moves or cuts. Both are remembered. */
final class Pace {
    private static final List<Integer> PERCENTS = List.of(50, 100, 200, 400, 1600, 6400);
    private static final String SPEED = "playback.speed";
    private static final String MOTION = "playback.motion";

    private final Messages messages;
    private final Settings settings;
    private final Playhead playhead;
    private final Command open;
    private final JButton button;

    Pace(Messages messages, Settings settings, Playhead playhead) {
        this.messages = messages;
        this.settings = settings;
        this.playhead = playhead;
        open = new Command(messages, "player.speed", this::showMenu);
        button = Buttons.tool(open);
        apply();
    }

    JButton button() {
        return button;
    }

    private void showMenu() {
        JPopupMenu menu = new JPopupMenu();
        for (int percent : PERCENTS) {
            Command speed = new Command("speed-" + percent, factor(percent), () -> choose(SPEED, percent));
            menu.add(Buttons.menuItem(speed.selected(percent == percent())));
        }
        menu.addSeparator();
        Command motion = new Command(messages, "player.motion", () -> choose(MOTION, !playhead.hasMotion()));
        menu.add(Buttons.menuItem(motion.selected(playhead.hasMotion())));
        menu.show(button, 0, -menu.getPreferredSize().height);
    }

    private void choose(String key, Object value) {
        settings.put(key, value);
        apply();
    }

    private void apply() {
        playhead.setSpeed(percent() / 100.0);
        playhead.setMotion(settings.flag(MOTION, true));
        button.setText(factor(percent()));
    }

    private int percent() {
        return settings.number(SPEED, 100, PERCENTS.get(0), PERCENTS.get(PERCENTS.size() - 1));
    }

    private String factor(int percent) {
        return NumberFormat.getInstance(messages.locale()).format(percent / 100.0) + "×";
    }
}
