package pp10.workbench.ui;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Insets;
import javax.swing.border.Border;

/** A thin line along one side of a component, in the theme's colour. */
public enum Rule implements Border {
    ABOVE,
    BELOW,
    LEFT,
    RIGHT;

    @Override
    public void paintBorder(Component component, Graphics g, int x, int y, int width, int height) {
        g.setColor(Look.palette().line());
        switch (this) {
            case ABOVE -> g.fillRect(x, y, width, 1);
            case BELOW -> g.fillRect(x, y + height - 1, width, 1);
            case LEFT -> g.fillRect(x, y, 1, height);
            case RIGHT -> g.fillRect(x + width - 1, y, 1, height);
        }
    }

    @Override
    public Insets getBorderInsets(Component component) {
        return new Insets(this == ABOVE ? 1 : 0, this == LEFT ? 1 : 0, this == BELOW ? 1 : 0, this == RIGHT ? 1 : 0);
    }

    @Override
    public boolean isBorderOpaque() {
        return true;
    }
}
