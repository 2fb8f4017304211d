package pp10.analysis.graph;

import java.util.Comparator;
import pp10.source.Names;

/**
 * What can be live: a global or a name in a frame, or else a cell that has no name.
 *
 * @param frame the address of the {@code ENT} that makes its frame, or {@link #GLOBAL}
 * @param offset its address if it is a global, or else its offset from FP
 * @param unit the unit that a named global belongs to, or else empty
 * @param isForCaller whether it is a function's result or a {@code var} parameter
 */
record Variable(int frame, long offset, String unit, String name, long size, boolean isForCaller) {
    static final int GLOBAL = -1;

    /** Globals first, then frame by frame; each in the order of its cells. */
    static final Comparator<Variable> ORDER = Comparator.comparingInt(Variable::frame)
            .thenComparingLong(Variable::offset)
            .thenComparing(Variable::unit)
            .thenComparing(Variable::name);

    String nameIn(String fromUnit) {
        return unit.isEmpty() || Names.same(unit, fromUnit) ? name : unit + "." + name;
    }
}
