package pp10.workbench.player;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.workbench.ui.Style;

/** A large drawing on the canvas, made in memory. One image gets to the screen much sooner than hundreds of shapes. */
public class BufferedDrawing extends Drawing {
    private static final long serialVersionUID = 1;

    private transient BufferedImage buffer = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    public BufferedDrawing(Messages messages, Supplier<Palette> palette) {
        super(messages, palette);
        Style.CANVAS.on(this).setOpaque(true);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D screen = (Graphics2D) graphics;
        // A dense screen has more pixels than the component has points.
        double density = screen.getTransform().getScaleX();
        int width = (int) Math.ceil(getWidth() * density);
        int height = (int) Math.ceil(getHeight() * density);
        if (buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        Graphics2D g = buffer.createGraphics();
        g.scale(density, density);
        super.paintComponent(g);
        g.dispose();
        screen.drawImage(buffer, AffineTransform.getScaleInstance(1 / density, 1 / density), null);
    }
}
