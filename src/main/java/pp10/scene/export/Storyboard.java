package pp10.scene.export;

import java.util.List;
import java.util.TreeSet;
import pp10.scene.Scene;

/**
 * The positions that an export stops at.
 *
 * @param stops each is a number of steps done, in order
 * @param isWhole false if steps were left out, because there were too many
 */
public record Storyboard(List<Integer> stops, boolean isWhole) {
    /** More would be a film of over a quarter of an hour, which nobody watches. */
    public static final int MOST_STEPS = 400;

    public static Storyboard of(Scene scene) {
        return of(scene, 1, scene.steps());
    }

    /** The steps from {@code first} to {@code last}, counted from 1. Of too many, each phase keeps an even sample. */
    public static Storyboard of(Scene scene, int first, int last) {
        TreeSet<Integer> stops = new TreeSet<>();
        if (first == 1) {
            stops.add(0);
        }
        boolean isWhole = last - first < MOST_STEPS;
        int share = isWhole ? MOST_STEPS : MOST_STEPS / scene.phases().size();
        for (Scene.Phase phase : scene.phases()) {
            int from = Math.max(first, phase.start() + 1);
            int count = Math.min(last, phase.end()) - from + 1;
            int kept = Math.min(count, share);
            for (int i = 0; i < kept; i++) {
                stops.add(from + (int) ((long) i * (count - 1) / Math.max(1, kept - 1)));
            }
        }
        return new Storyboard(List.copyOf(stops), isWhole);
    }
}
