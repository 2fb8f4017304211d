package pp10.analysis.graph;

/** What an instruction does that bears on liveness. */
sealed interface Effect {
    record Read(Variable variable) implements Effect {}

    /** A store into the first {@code cells} cells of a variable. */
    record Write(Variable variable, long cells) implements Effect {}

    record Call(Routine callee) implements Effect {}

    /** A frame is made, so its locals hold nothing from before. */
    record Enter(int frame) implements Effect {}

    /** A frame with no debug data is handed to a nested routine, which may read any of it. */
    record Lend(int frame) implements Effect {}
}
