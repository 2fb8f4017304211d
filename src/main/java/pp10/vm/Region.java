package pp10.vm;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pp10.vm.jit.Translation;

/** A piece of translated code. Its subclasses are made by {@link pp10.vm.jit.Translator} as the program runs. */
abstract class Region {
    /** What {@link #run} returns when it has handed its registers back to the machine. */
    static final long LEFT = -1;

    /** A region that refuses this often has met code that the interpreter runs better. */
    private static final int MOST_REFUSALS = 2000;

    private static final int MOST_NEEDLESS_STOPS = 200;

    private @Nullable Translation translation;
    private int refusals;
    private int needlessStops;

    /** A hidden class is tied to no class loader, so it is collected with its machine. */
    static Region of(Translation translation, FastTier tier) {
        try {
            Class<?> type = MethodHandles.lookup()
                    .defineHiddenClassWithClassData(translation.classFile().array(), tier, true)
                    .lookupClass();
            Region region =
                    type.asSubclass(Region.class).getDeclaredConstructor().newInstance();
            region.translation = translation;
            return region;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot define a region", e);
        }
    }

    /** How a subclass finds the tier that it was defined for. */
    static FastTier tierOf(MethodHandles.Lookup subclass) throws IllegalAccessException {
        return MethodHandles.classData(subclass, ConstantDescs.DEFAULT_NAME, FastTier.class);
    }

    /**
     * Runs from the entry. If it comes to its last instruction with SP and FP as they were, it returns the new count of
     * steps; and otherwise {@link #LEFT}.
     *
     * @param base how many cells are in use
     * @param room how many more words of the JVM's stack it may use for calls
     */
    abstract long run(int base, int fp, long steps, int room);

    final Translation translation() {
        return Objects.requireNonNull(translation);
    }

    final int depthAt(int site) {
        return translation().sites().get(site).depth();
    }

    final void countRefusal() {
        refusals++;
    }

    /** Says whether that has now happened often. */
    final boolean countNeedlessStop() {
        return ++needlessStops % MOST_NEEDLESS_STOPS == 0;
    }

    final boolean isWorthRunning() {
        return refusals < MOST_REFUSALS;
    }
}
