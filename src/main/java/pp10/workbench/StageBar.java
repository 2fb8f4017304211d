package pp10.workbench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Rule;
import pp10.workbench.ui.Style;

/** The strip under the menus: the project's name, the pipeline with a mark on each stage, and the main buttons. */
final class StageBar extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int MAX_CUTS = 5;

    private final transient Messages messages;
    private final JLabel name;
    private final transient Map<StageId, JToggleButton> stages = new EnumMap<>(StageId.class);
    private final transient Map<StageId, Mark> marks = new EnumMap<>(StageId.class);
    private final transient Map<Mark, Icon> icons = new EnumMap<>(Mark.class);
    private final transient List<JButton> buttons = new ArrayList<>();
    private final transient List<JLabel> arrows = new ArrayList<>();
    private transient List<Object> fitted = List.of();

    /** The first of the {@code commands} is the primary one. */
    StageBar(Messages messages, String project, Map<StageId, Command> switches, List<Command> commands) {
        super(new MigLayout("insets 7 14 7 12, gap 4, hidemode 3"));
        this.messages = messages;
        setBorder(Rule.BELOW);
        name = Style.TITLE.label(project);
        name.setToolTipText(project);
        add(name, "w 190!");
        Icon chevron = Icons.of("chevron-right", 13, Palette::muted);
        switches.forEach((id, command) -> {
            if (!stages.isEmpty()) {
                JLabel arrow = new JLabel(chevron);
                arrows.add(arrow);
                add(arrow);
            }
            JToggleButton button = Style.STAGE.on(Buttons.flat(Buttons.textToggle(command)));
            stages.put(id, button);
            add(button);
        });
        for (Command command : commands) {
            JButton button = buttons.isEmpty() ? Buttons.primary(command) : Buttons.text(command);
            add(button, buttons.isEmpty() ? "pushx, align right, gapleft 8, h 29" : "gapleft 3, h 29");
            buttons.add(button);
        }
    }

    void setMark(StageId id, Mark mark) {
        JToggleButton button = stages.get(id);
        if (button != null && marks.put(id, mark) != mark) {
            String state = messages.text(mark.label());
            button.setIcon(icons.computeIfAbsent(mark, Mark::icon));
            button.setToolTipText(button.getAction().getValue(Command.SHORT_DESCRIPTION) + "\n" + state);
            button.getAccessibleContext().setAccessibleDescription(state);
        }
    }

    /** At a high zoom, words give way one kind after another, so that every button stays in reach. */
    @Override
    public void doLayout() {
        List<Object> conditions = List.of(
                getWidth(),
                Look.scale(),
                stages.values().stream().map(AbstractButton::isSelected).toList());
        if (!conditions.equals(fitted)) {
            fitted = conditions;
            for (int cuts = 0; cuts <= MAX_CUTS; cuts++) {
                cut(cuts);
                if (getLayout().preferredLayoutSize(this).width <= getWidth()) {
                    break;
                }
            }
        }
        super.doLayout();
    }

    private void cut(int cuts) {
        name.setVisible(cuts < 1);
        buttons.forEach(button -> button.setHideActionText(cuts >= 2));
        arrows.forEach(arrow -> arrow.setVisible(cuts < 3));
        stages.values().forEach(button -> button.setHideActionText(cuts >= (button.isSelected() ? MAX_CUTS : 4)));
        invalidate();
    }
}
