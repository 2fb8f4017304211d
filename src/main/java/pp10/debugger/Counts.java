package pp10.debugger;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import pp10.loader.Image;
import pp10.object.PlacedUnit;
import pp10.pcode.Opcode;

/** How often each instruction of an image has run. */
public final class Counts {
    /** {@code times} is that of the line's busiest instruction, and {@code instructions} the sum over all of them. */
    public record OfLine(PlacedUnit unit, int line, long times, long instructions) {}

    private final Image image;
    private final long[] counts;

    Counts(Image image, long[] counts) {
        this.image = image;
        this.counts = counts;
    }

    public long at(int address) {
        return counts[address - image.codeStart()];
    }

    public long total() {
        return Arrays.stream(counts).sum();
    }

    /** Only the instructions that have run. */
    public Map<Opcode, Long> byOpcode() {
        Map<Opcode, Long> sums = new EnumMap<>(Opcode.class);
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                sums.merge(image.code().get(i).opcode(), counts[i], Long::sum);
            }
        }
        return sums;
    }

    /** The lines of a unit that have run, by their number. */
    public Map<Integer, OfLine> byLine(PlacedUnit unit) {
        Map<Integer, OfLine> lines = new TreeMap<>();
        for (int address = unit.codeBase();
                address < unit.codeBase() + unit.info().codeSize();
                address++) {
            long count = at(address);
            int line = count > 0 ? unit.lineAt(address) : 0;
            if (line > 0) {
                lines.merge(
                        line,
                        new OfLine(unit, line, count, count),
                        (a, b) -> new OfLine(
                                unit, line, Math.max(a.times(), b.times()), a.instructions() + b.instructions()));
            }
        }
        return lines;
    }

    Stream<OfLine> allLines() {
        return image.units().stream().flatMap(unit -> byLine(unit).values().stream());
    }
}
