package pp10.workbench.ui;

import java.awt.Component;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import pp10.scene.Palette;

/** Stands in for a view that has nothing to show, and says what to do next. */
public final class EmptyState extends JPanel {
    private static final long serialVersionUID = 1;

    private final JLabel title = Style.TITLE.label("");
    private final Paragraph hint = Style.MUTED.on(new Paragraph("").centered());

    /** The first command, if any, is the primary one. */
    public EmptyState(String icon, String title, String hint, Command... commands) {
        super(new MigLayout("insets 16, wrap, gapy 8, align center center", "[center]"));
        setOpaque(false);
        add(new JLabel(Icons.of(icon, 36, Palette::muted)));
        add(this.title, "wmin 0");
        add(this.hint, "w 0:420:420");
        for (int i = 0; i < commands.length; i++) {
            add(
                    i == 0 ? Buttons.primary(commands[i]) : Buttons.text(commands[i]),
                    i == 0 ? "gaptop 6, split " + commands.length : "gaptop 6");
        }
        setText(title, hint);
    }

    /** Puts the focus on the primary command, so that Enter gives it. */
    public void focusPrimary() {
        Stream.of(getComponents())
                .filter(JButton.class::isInstance)
                .findFirst()
                .ifPresent(Component::requestFocusInWindow);
    }

    public void setText(String newTitle, String newHint) {
        title.setText(newTitle);
        hint.setText(newHint);
        getAccessibleContext().setAccessibleName(newTitle);
    }
}
