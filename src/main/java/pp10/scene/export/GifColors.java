package pp10.scene.export;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One table of colours for a whole GIF. Left alone, the JDK picks a table for each frame, and what has not moved would
 * flicker, and would have to be stored again.
 */
final class GifColors {
    /** The index of a pixel that is the same as in the frame before. */
    static final byte UNCHANGED = 0;

    private static final int SIZE = 256;

    /** The squared distance under which two rare colours are not worth telling apart. */
    private static final int ALIKE = 150;

    private static final int EXACT = 48;

    private final int[] table = new int[SIZE];
    private final byte[] nearest = new byte[1 << 24];
    private int count = 1;

    /** Takes the commonest colours of some frames, so that flat areas come out exactly. */
    GifColors(List<BufferedImage> samples) {
        Map<Integer, Integer> uses = new HashMap<>();
        for (BufferedImage sample : samples) {
            int[] pixels = Gif.pixels(sample);
            for (int i = 0; i < pixels.length; i += 3) {
                uses.merge(pixels[i] & 0xFFFFFF, 1, Integer::sum);
            }
        }
        List<Integer> byUse = new ArrayList<>(uses.keySet());
        byUse.sort(Comparator.<Integer, Integer>comparing(uses::get).reversed().thenComparing(rgb -> rgb));
        for (int rgb : byUse) {
            if (count < EXACT || (count < SIZE && distance(table[search(rgb)], rgb) > ALIKE)) {
                table[count++] = rgb;
            }
        }
    }

    IndexColorModel model() {
        return new IndexColorModel(8, SIZE, table, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    byte indexOf(int pixel) {
        int rgb = pixel & 0xFFFFFF;
        if (nearest[rgb] == UNCHANGED) {
            nearest[rgb] = (byte) search(rgb);
        }
        return nearest[rgb];
    }

    private int search(int rgb) {
        int best = 1;
        for (int i = 2; i < count; i++) {
            best = distance(table[i], rgb) < distance(table[best], rgb) ? i : best;
        }
        return best;
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = ((one >> shift) & 0xFF) - ((other >> shift) & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }
}
