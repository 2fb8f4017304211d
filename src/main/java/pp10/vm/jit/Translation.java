package pp10.vm.jit;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;

/**
 * A region as a JVM class.
 *
 * @param sites the class names a site by its index here
 * @param addresses the instructions that it runs
 * @param stops the stop addresses at which it leaves
 * @param height how many cells of stack it needs
 * @param lastInstruction the {@code RET} that it leaves to its caller, or -1
 */
public record Translation(
        int entry,
        ByteBuffer classFile,
        List<Site> sites,
        List<Integer> addresses,
        List<Integer> stops,
        int height,
        int lastInstruction) {

    /** Whether it would run through none of these stops. */
    public boolean respects(BitSet wanted) {
        return addresses.stream().noneMatch(wanted::get);
    }

    /** How many of its own stops are not among them. It leaves there for nothing. */
    public long needlessStops(BitSet wanted) {
        return stops.stream().filter(stop -> !wanted.get(stop)).count();
    }
}
