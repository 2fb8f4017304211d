package pp10.analysis.graph;

import java.util.List;

/**
 * The blocks that control reaches from one entry, in the order of their addresses. The program's body is a routine too.
 *
 * @param index its place among the program's routines
 * @param name as its unit knows it ({@code outer.inner} if it is nested), or its address if it has none
 * @param symbol its name if that is a top-level one, or else empty
 */
record Routine(int index, int entry, String unit, String name, String symbol, List<BasicBlock> blocks) {
    boolean isBody() {
        return entry == 0;
    }

    String qualifiedName() {
        return isBody() || unit.isEmpty() ? name : unit + "." + name;
    }
}
