package pp10.debugger.memory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pp10.object.type.NamedType;
import pp10.object.type.Type;
import pp10.vm.Heap;
import pp10.vm.Snapshot;

/** Lists the heap's blocks. The machine keeps no types, so each takes that of a pointer that leads to it. */
final class HeapWalker {
    private static final int MAX_BLOCKS = 50_000;

    /** Each step walks the heap again, so the walk of a huge one is cut short, and the rest is typed by its sizes. */
    private static final int MAX_VISITS = 20_000;

    private record Typed(Type type, long address) {}

    private final Snapshot state;
    private final Map<Integer, Type> types = new HashMap<>();
    private final Map<Type, Boolean> holdsPointer = new HashMap<>();
    private final Deque<Typed> pending = new ArrayDeque<>();
    private int visits;

    private HeapWalker(Snapshot state) {
        this.state = state;
    }

    /** The blocks in use, in the order of their addresses. {@code roots} are the globals and the frames. */
    static List<Block> blocks(Snapshot state, List<Block> roots) {
        if (state.heapEnd() == Heap.START) {
            return List.of();
        }
        HeapWalker walker = new HeapWalker(state);
        for (Block root : roots) {
            for (Part part : root.parts()) {
                if (root.holds(part)) {
                    walker.visit(part.type(), (long) root.base() + part.offset());
                }
            }
        }
        while (!walker.pending.isEmpty()) {
            Typed next = walker.pending.remove();
            walker.visit(next.type(), next.address());
        }
        return walker.list();
    }

    private List<Block> list() {
        List<Block> blocks = new ArrayList<>();
        Map<Type, List<Part>> layouts = new HashMap<>();
        Map<Integer, Type> bySize = visits > MAX_VISITS ? typesBySize() : Map.of();
        int address = Heap.START;
        for (; address < state.heapEnd() && blocks.size() < MAX_BLOCKS; address += state.heapBlockSize(address)) {
            int end = address + state.heapBlockSize(address);
            Type type = types.getOrDefault(address, bySize.get(end - address));
            if (state.heapPointer(address) == 0) {
                continue;
            }
            if (type != null && type.size() == end - address) {
                List<Part> parts = layouts.computeIfAbsent(type, HeapWalker::partsOf);
                String name = type instanceof NamedType || type.isScalar() ? type.toString() : "";
                blocks.add(new Block(Block.Kind.HEAP, name, address, end, address, parts, null));
            } else {
                blocks.add(Block.unnamed(Block.Kind.HEAP, address, end, null));
            }
        }
        if (address < state.heapEnd()) {
            blocks.add(Block.unnamed(Block.Kind.MORE_HEAP, address, state.heapEnd(), null));
        }
        return blocks;
    }

    /** Only the sizes that no two of the types met so far have. */
    private Map<Integer, Type> typesBySize() {
        return Set.copyOf(types.values()).stream().collect(Collectors.groupingBy(Type::size)).values().stream()
                .filter(alike -> alike.size() == 1)
                .collect(Collectors.toMap(alike -> alike.get(0).size(), alike -> alike.get(0)));
    }

    private static List<Part> partsOf(Type type) {
        if (type.resolved() instanceof Type.Rec rec) {
            return rec.fields().stream()
                    .map(field -> new Part(Part.Role.VARIABLE, field.name(), field.type(), field.offset()))
                    .toList();
        }
        return List.of(new Part(Part.Role.VARIABLE, "^", type, 0));
    }

    private void visit(Type type, long address) {
        if (!holdsPointer(type) || visits++ > MAX_VISITS) {
            return;
        }
        if (type.resolved() instanceof Type.Pointer pointer) {
            long target = state.valueAt(address);
            boolean isLive = Heap.isHeap(target) && state.heapPointer((int) target) == target;
            if (isLive && types.putIfAbsent((int) target, pointer.target()) == null) {
                pending.add(new Typed(pointer.target(), target));
            }
        } else if (type.resolved() instanceof Type.Rec rec) {
            rec.fields().forEach(field -> visit(field.type(), address + field.offset()));
        } else if (type.resolved() instanceof Type.Array array) {
            int size = array.element().size();
            for (int offset = 0; offset < array.size() && visits <= MAX_VISITS; offset += size) {
                visit(array.element(), address + offset);
            }
        }
    }

    private boolean holdsPointer(Type type) {
        if (type instanceof Type.Basic) {
            return false;
        }
        Boolean known = holdsPointer.get(type);
        if (known == null) {
            Type resolved = type.resolved();
            known = resolved instanceof Type.Pointer
                    || (resolved instanceof Type.Array array && holdsPointer(array.element()))
                    || (resolved instanceof Type.Rec rec
                            && rec.fields().stream().anyMatch(field -> holdsPointer(field.type())));
            holdsPointer.put(type, known);
        }
        return known;
    }
}
