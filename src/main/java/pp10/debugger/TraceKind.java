package pp10.debugger;

import java.util.Locale;
import java.util.Set;
import pp10.pcode.Opcode;
import pp10.source.Message;
import pp10.vm.Access;

/** The kinds of instruction that a trace can follow. */
public enum TraceKind {
    CALLS,
    JUMPS,
    STORES,
    HEAP,
    INSTRUCTIONS;

    public static boolean anyCovers(Set<TraceKind> kinds, Opcode opcode) {
        return kinds.stream().anyMatch(kind -> kind.covers(opcode));
    }

    public Message label() {
        return Message.of("debug.trace." + this);
    }

    /** As it is typed after {@code --trace}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private boolean covers(Opcode opcode) {
        return switch (this) {
            case CALLS -> opcode == Opcode.CAL || opcode == Opcode.RET || opcode == Opcode.BND;
            case JUMPS -> opcode == Opcode.BRN || opcode == Opcode.BZE || opcode == Opcode.BRR || opcode == Opcode.BZR;
            case STORES -> Access.mayStore(opcode) && opcode != Opcode.BND;
            case HEAP -> opcode == Opcode.NEW || opcode == Opcode.DSP;
            case INSTRUCTIONS -> true;
        };
    }
}
