package pp10.debugger.memory;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pp10.source.Message;
import pp10.vm.MachineState;

/**
 * Cells that belong together, from {@code first} up to, but not including, {@code end}. Heap addresses have no
 * generation here.
 *
 * @param name the unit of some globals, or of a frame's routine; the type of a heap block; or empty
 * @param base what the offsets of the parts count from: FP, for a frame
 * @param parts in order, and perhaps with gaps, or beyond the block: a frame is not always complete
 * @param call for a frame, a sub-block or operands
 */
public record Block(
        Kind kind,
        String name,
        int first,
        int end,
        int base,
        List<Part> parts,
        @Nullable Call call) {
    /** What a block holds. */
    public enum Kind {
        GLOBALS,
        BINDING_TABLE,
        FRAME,
        SUB_BLOCK,
        OPERANDS,
        /** Too many calls, or too many heap blocks, to tell apart. */
        OLDER_CALLS,
        MORE_HEAP,
        HEAP
    }

    static Block unnamed(Kind kind, int first, int end, @Nullable Call call) {
        return new Block(kind, "", first, end, first, List.of(), call);
    }

    public Message title(MachineState state) {
        return switch (kind) {
            case GLOBALS -> name.isEmpty() ? Message.of("debug.block.globals") : Values.plain(name);
            case BINDING_TABLE -> Message.of("debug.block.table");
            case FRAME -> Values.plain(Objects.requireNonNull(call).title(state));
            case SUB_BLOCK -> Message.of("debug.block.sub-block");
            case OPERANDS -> Message.of("debug.block.operands");
            case OLDER_CALLS -> Message.of("debug.block.older-calls");
            case MORE_HEAP, HEAP ->
                name.isEmpty() ? Message.of("debug.block.heap") : Message.of("debug.block.heap-of", name);
        };
    }

    boolean holds(Part part) {
        return base + part.offset() >= first && base + part.end() <= end;
    }

    Node node(Part part) {
        return new Node(part.name(), part.type(), base + part.offset());
    }
}
