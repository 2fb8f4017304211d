package pp10.debugger.memory;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import pp10.source.Message;
import pp10.vm.Access;
import pp10.vm.Cell;
import pp10.vm.CellKind;
import pp10.vm.Heap;

/**
 * One row of the picture of memory: a cell, or an array or a record.
 *
 * @param part null for a cell with no name
 * @param depth 0 for a whole variable, 1 for one of its elements or fields, and so on
 */
public record Row(Block block, @Nullable Part part, Node node, int depth, boolean isOpen) {
    public int address() {
        return node.address();
    }

    public boolean isScalar() {
        return node.type().isScalar();
    }

    /** Its name; or, if it has none, the kind of what is in it. */
    public Message label(MemoryMap memory) {
        if (part != null && !part.label().equals(Values.plain(""))) {
            return depth == 0 ? part.label() : Values.plain(node.name());
        }
        return switch (cell(memory).map(Cell::kind).orElse(CellKind.UNDEFINED)) {
            case UNDEFINED -> Values.plain("");
            case INTEGER -> Message.of("debug.kind.integer");
            case REAL -> Message.of("debug.kind.real");
            case ADDRESS, SAVED_FP -> Message.of("debug.kind.address");
            case RETURN_ADDRESS -> Part.RETURN.label();
        };
    }

    public Message value(MemoryMap memory) {
        OptionalLong target = target(memory);
        if (target.isPresent()
                && Heap.isHeap(target.getAsLong())
                && memory.state().peek(target.getAsLong()).isEmpty()) {
            return Message.of("debug.disposed", Heap.addressOf(target.getAsLong()));
        }
        return Values.at(memory.state(), node.type(), memory.pointerTo(address()));
    }

    public Optional<Cell> cell(MemoryMap memory) {
        return isScalar() ? memory.state().peek(memory.pointerTo(address())) : Optional.empty();
    }

    /** The address that it holds, if it holds one. */
    public OptionalLong target(MemoryMap memory) {
        return cell(memory).filter(cell -> Values.isAddress(cell, node.type())).stream()
                .mapToLong(Cell::value)
                .findFirst();
    }

    public Access.Range cells(MemoryMap memory) {
        return new Access.Range(memory.pointerTo(address()), node.type().size());
    }
}
