package pp10.workbench.ui;

import java.awt.Color;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.plaf.FontUIResource;
import net.miginfocom.swing.MigLayout;
import pp10.scene.Palette;

/** A tinted strip with a sentence and the commands that answer it. It is invisible until it has something to say. */
public class Banner extends JPanel {
    private static final long serialVersionUID = 1;

    /** How grave the news is. */
    public enum Tone {
        INFO,
        WARNING,
        ERROR;

        Color color(Palette palette) {
            return switch (this) {
                case INFO -> palette.accent();
                case WARNING -> palette.warning();
                case ERROR -> palette.error();
            };
        }
    }

    /** The room that a sentence may take, in lines of the usual type, before it is set in a smaller one. */
    private static final int LINES = 2;

    private Tone tone = Tone.INFO;
    private String text = "";

    public Banner() {
        super(new MigLayout("insets 5 10 5 6, gap 8", "", "[26::]"));
        setOpaque(false);
        setVisible(false);
    }

    public void display(Tone newTone, String newText, Command... commands) {
        tone = newTone;
        text = newText;
        removeAll();
        add(new JLabel(Icons.of(tone == Tone.INFO ? "info" : "triangle-alert", tone::color)));
        add(new Paragraph(text), "wmin 0, w 100, pushx, growx");
        for (Command command : commands) {
            add(Buttons.text(command));
        }
        getAccessibleContext().setAccessibleName(text);
        boolean isNews = !isVisible();
        setVisible(true);
        revalidate();
        repaint();
        if (isNews) {
            // On a page that scrolls, once it is laid out.
            EventQueue.invokeLater(() -> scrollRectToVisible(new Rectangle(getSize())));
        }
    }

    public void dismiss() {
        text = "";
        setVisible(false);
    }

    public Tone tone() {
        return tone;
    }

    /** What it says; empty while it is dismissed. */
    public String text() {
        return text;
    }

    /** At a high zoom the type gives way, down to its unzoomed size, so that the sentence and the stage both fit. */
    @Override
    public void doLayout() {
        Font font = Look.font();
        int room = LINES * getFontMetrics(font).getHeight();
        float least = font.getSize() / Look.scale();
        while (getWidth() > 0 && font.getSize() - 1 >= least && heightIn(font) > room) {
            font = font.deriveFont(font.getSize() - 1f);
        }
        for (Component part : getComponents()) {
            if (part.getFont().getSize() != font.getSize()) {
                // As a UI resource, it gives way to the next theme or zoom.
                part.setFont(new FontUIResource(font));
            }
        }
        super.doLayout();
    }

    /** About how high the sentence would be, in what the icon and the buttons leave of the width. */
    private double heightIn(Font font) {
        FontMetrics metrics = getFontMetrics(font);
        int width = getWidth() - Look.scale(8 * (getComponentCount() + 1));
        for (Component part : getComponents()) {
            if (part instanceof JButton button) {
                width += getFontMetrics(button.getFont()).stringWidth(button.getText())
                        - metrics.stringWidth(button.getText());
            }
            width -= part instanceof Paragraph ? 0 : part.getPreferredSize().width;
        }
        // A line loses about half a word at its end.
        double line = Math.max(1, width - 4 * metrics.charWidth('n'));
        return Math.ceil(metrics.stringWidth(text) / line) * metrics.getHeight();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Look.smooth(graphics);
        Palette palette = Look.palette();
        int arc = Look.scale(10);
        g.setColor(palette.wash(tone.color(palette)));
        g.fillRoundRect(0, 0, getWidth(), getHeight(), arc, arc);
        g.setColor(Palette.mix(tone.color(palette), palette.surface(), 0.4));
        g.drawRoundRect(0, 0, getWidth() - 1, getHeight() - 1, arc, arc);
        g.dispose();
    }
}
