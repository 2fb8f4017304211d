package pp10.workbench.run;

import java.util.Locale;

/** Counts of steps, which can be very large. */
final class Numbers {
    private Numbers() {}

    /** In groups of three, with a space that reads the same in English and in French. */
    static String grouped(long count) {
        return count < 10_000
                ? Long.toString(count)
                : String.format(Locale.ROOT, "%,d", count).replace(',', '\u00A0');
    }
}
