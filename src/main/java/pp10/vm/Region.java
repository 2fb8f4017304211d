package pp10.vm;

import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pp10.vm.jit.Translation;

/** A piece of translated code. Its subclasses are made by {@link pp10.vm.jit.Translator} as the program runs. */
abstract class Region {
    /** What {@link #run} returns when it has handed its registers back to the machine. */
    static final long LEFT = -1;

    /** A region that refuses this often has met code that the interpreter runs better. */
    private static final int MOST_REFUSALS = 10_000;

    private @Nullable Translation translation;
    private int refusals;

    /** A hidden class is tied to no class loader, so it is collected with its machine. */
    static Region of(Translation translation) {
        try {
            Class<?> type = MethodHandles.lookup()
                    .defineHiddenClass(translation.classFile().array(), true)
                    .lookupClass();
            Region region =
                    type.asSubclass(Region.class).getDeclaredConstructor().newInstance();
            region.translation = translation;
            return region;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot define a region", e);
        }
    }

    /**
     * Runs from the entry. If it comes to its last instruction with SP and FP as they were, it returns the new count of
     * steps; and otherwise {@link #LEFT}.
     *
     * @param base how many cells are in use
     * @param room how many more words of the JVM's stack it may use for calls
     */
    abstract long run(FastTier tier, int base, int fp, long steps, int room);

    final Translation translation() {
        return Objects.requireNonNull(translation);
    }

    final void countRefusal() {
        refusals++;
    }

    final boolean isWorthRunning() {
        return refusals < MOST_REFUSALS;
    }
}
