package pp10.workbench.player;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.swing.JPanel;
import pp10.scene.Box;
import pp10.scene.Palette;
import pp10.scene.Pen;
import pp10.source.Messages;
import pp10.workbench.ui.Look;

/** A component that a {@link Pen} draws, at the window's zoom. */
public class Drawing extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient Messages messages;
    private final transient Supplier<Palette> palette;
    private transient BiConsumer<Pen, Box> painter = (pen, area) -> {};

    public Drawing(Messages messages, Supplier<Palette> palette) {
        this.messages = messages;
        this.palette = palette;
        setOpaque(false);
    }

    public final void setPainter(BiConsumer<Pen, Box> newPainter) {
        painter = newPainter;
    }

    /** The whole component, in the drawing's own units. */
    public Box area() {
        return new Box(0, 0, getWidth() / Look.scale(), getHeight() / Look.scale());
    }

    /** Where the mouse is, in the drawing's own units. */
    public static Point2D pointOf(MouseEvent event) {
        return new Point2D.Double(event.getX() / Look.scale(), event.getY() / Look.scale());
    }

    /** Gives a screen reader the words for what is drawn. */
    public void describe(String text) {
        getAccessibleContext().setAccessibleName(text);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        g.scale(Look.scale(), Look.scale());
        painter.accept(new Pen(g, palette.get(), messages), area());
        g.dispose();
    }
}
