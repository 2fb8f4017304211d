package pp10.analysis.graph;

import java.util.List;
import pp10.object.CodeRange;

/**
 * A basic block: control enters only at its first instruction, and leaves only after its last. A call does not end one.
 *
 * @param successors where control goes next, which may be outside the code; after a test, first where it goes if true
 */
record BasicBlock(int start, int end, List<Long> successors) {
    int last() {
        return end - 1;
    }

    CodeRange code() {
        return new CodeRange(start, end);
    }
}
