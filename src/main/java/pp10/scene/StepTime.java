package pp10.scene;

/**
 * A position, as a step and the time within it, from just over 0 to 1. Every step has the same beats: the view turns
 * to it, something travels, and it lands.
 */
public record StepTime(int step, double time) {
    /** By this time the view has turned, and nothing has moved yet: the place to ask what comes next. */
    public static final double POISED = 0.25;

    private static final double LANDING = 0.85;

    public static StepTime at(double position) {
        int step = Scene.stepAt(position);
        return new StepTime(step, position - step);
    }

    /** How far the view and the highlight have come from the step before. */
    public double turn() {
        return Easing.between(time, 0, POISED);
    }

    /** How much of an arrow is drawn. */
    public double reach() {
        return Easing.between(time, POISED, 0.5);
    }

    /** How far a block or a value has come. */
    public double travel() {
        return Easing.between(time, POISED + 0.05, LANDING);
    }

    /** How far what has landed has settled. */
    public double settle() {
        return Easing.between(time, LANDING, 1);
    }

    /** Whether the result of a step shows. */
    public boolean hasLanded(int other) {
        return other < step || (other == step && time >= LANDING);
    }

    /** How strongly a step is marked: the mark passes from one step to the next. */
    public double emphasis(int other) {
        if (other == step) {
            return turn();
        }
        return other == step - 1 ? 1 - turn() : 0;
    }
}
