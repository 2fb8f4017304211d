package pp10.vm;

/** Why the machine stopped running. */
public sealed interface Stop {
    /** The stops that need no more said. */
    enum Plain implements Stop {
        /** It ran the instructions that it was asked to, and can go on. */
        PAUSED,
        /** It is at an instruction that needs more input. */
        WAITING,
        /** It ran {@code HLT}. */
        HALTED
    }

    /** PC is on the instruction that failed, and the state is as it was before it. */
    record Faulted(Fault fault) implements Stop {}
}
