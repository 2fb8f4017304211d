package pp10.scene;

/** The arithmetic of smooth motion. */
public final class Easing {
    private Easing() {}

    /** 0 until {@code start} and 1 from {@code end}; in between it speeds up, then slows down. */
    public static double between(double time, double start, double end) {
        double share = clamp((time - start) / (end - start), 0, 1);
        return share * share * (3 - 2 * share);
    }

    public static double mix(double from, double to, double share) {
        return from * (1 - share) + to * share;
    }

    /** If the bounds cross, {@code low} wins. */
    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }

    /**
     * The scale of a drawing that has {@code share} of the width that it needs. It also gets a little tighter, so that a
     * higher zoom, whose margins take more of the window, does not make its type smaller.
     */
    public static double squeezed(double share) {
        return Math.pow(Math.max(0, share), 0.75);
    }
}
