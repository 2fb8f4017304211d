package pp10.vm;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import pp10.loader.Image;

/** The fast tier cannot be told from the interpreter. */
class TiersAgreeTest {
    @Property(tries = 400, seed = "8", shrinking = ShrinkingMode.OFF)
    void onRandomListings(@ForAll long seed) {
        Random random = new Random(seed);
        debug(RandomListing.of(random), random);
    }

    static Machine debug(Image image, Random random) {
        MemoryLimits limits = new MemoryLimits(random.nextInt(4) == 0 ? random.nextInt(5, 60) : 5000, 20_000);
        Twins twins = new Twins(image, limits, new Tiering(0, random.nextInt(1, 4), 8 << random.nextInt(6)));
        twins.debug(random, 40);
        return twins.fast;
    }
}
