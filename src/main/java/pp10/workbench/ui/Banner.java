package pp10.workbench.ui;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JLabel;
import javax.swing.JPanel;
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
        setVisible(true);
        revalidate();
        repaint();
    }

    public void dismiss() {
        text = "";
        setVisible(false);
    }

    /** What it says; empty while it is dismissed. */
    public String text() {
        return text;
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
