package pp10.scene;

/** A rectangle in a drawing. */
public record Box(double x, double y, double width, double height) {
    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double middle() {
        return y + height / 2;
    }

    public boolean contains(double atX, double atY) {
        return atX >= x && atX < right() && atY >= y && atY < bottom();
    }

    public Box inset(double sides, double ends) {
        return new Box(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
    }

    /** The same columns, between two other heights. */
    public Box between(double top, double bottom) {
        return new Box(x, top, width, Math.max(0, bottom - top));
    }

    /** What is left of it between the top and the bottom of another. */
    public Box cutTo(Box other) {
        double top = Easing.clamp(y, other.y, other.bottom());
        return between(top, Easing.clamp(bottom(), top, other.bottom()));
    }

    /** A share of the way to another. */
    public Box toward(Box other, double share) {
        return new Box(
                Easing.mix(x, other.x, share),
                Easing.mix(y, other.y, share),
                Easing.mix(width, other.width, share),
                Easing.mix(height, other.height, share));
    }
}
