package pp10.workbench.ui;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.scene.Box;
import pp10.scene.RoundBoxes;

/** A rounded panel on the canvas. Its header, if it has one, holds a title, then a muted note and tools on the right. */
public class Card extends JPanel {
    private static final long serialVersionUID = 1;

    private final JPanel header =
            new JPanel(new MigLayout("insets 0 10 0 8, gap 2, hidemode 3", "[shrinkprio 50][shrinkprio 100]", "[33!]"));
    private final transient RoundBoxes boxes = new RoundBoxes();
    private final JLabel title = Style.STRONG.label("");
    private final JLabel note = Style.NOTE.label("");
    private boolean isOutlined;

    /** With no header. */
    public Card(JComponent body) {
        super(new BorderLayout());
        setOpaque(false);
        add(body);
    }

    public Card(String title, JComponent body) {
        this(body);
        header.setBorder(Rule.BELOW);
        header.add(this.title, "wmin 0");
        header.add(note, "wmin 0, pushx, align right, gap 12 4");
        add(header, BorderLayout.NORTH);
        setTitle(title);
    }

    /** A scroll pane with no border, to be a card's body. */
    public static JScrollPane scroll(JComponent view) {
        JScrollPane pane = new JScrollPane(view);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    public final void setTitle(String text) {
        title.setText(text);
        getAccessibleContext().setAccessibleName(text);
    }

    /** Puts an icon before the title, such as a unit's {@link Icons#dot}. */
    public void setIcon(@Nullable Icon icon) {
        title.setIcon(icon);
    }

    public void setNote(String text) {
        note.setText(text);
        note.setToolTipText(text.isEmpty() ? null : text);
    }

    public void addTool(JComponent tool) {
        header.add(tool);
    }

    void outlineWhileFocused(Component part) {
        setOutlined(true);
        part.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    part.removeFocusListener(this);
                    setOutlined(false);
                }
            }
        });
    }

    private void setOutlined(boolean isOn) {
        isOutlined = isOn;
        repaint();
    }

    public void showHeader(boolean isShown) {
        header.setVisible(isShown);
    }

    /** Keeps the square corners of the contents inside the round ones. */
    @Override
    public Insets getInsets() {
        int inset = Look.scale(3) + 1;
        return new Insets(inset, inset, inset, inset);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Box whole = new Box(0, 0, getWidth(), getHeight());
        boxes.paint(
                (Graphics2D) graphics, whole, Look.scale(7), 0, Look.palette().surface());
        boxes.paint(
                (Graphics2D) graphics,
                whole,
                Look.scale(7),
                isOutlined ? 2 : 1,
                isOutlined ? Look.palette().accent() : Look.palette().line());
    }
}
