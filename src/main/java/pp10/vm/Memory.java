package pp10.vm;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import pp10.loader.Image;
import pp10.loader.TableEntry;
import pp10.object.DataWord;
import pp10.object.PlacedUnit;
import pp10.source.Code;
import pp10.source.Message;

/** The data space: the globals at the bottom, the stack growing upward above them, and the heap in a range of its own. */
public final class Memory {
    private static final byte UNDEFINED = CellKind.UNDEFINED.tag();

    private final Cells stack = new Cells();
    private final Heap heap;
    private final int start;
    private final int globals;
    private final int limit;

    /** The cells in use, globals included. SP is the address of the last one. */
    private int size;

    Memory(Image image, MemoryLimits limits) {
        heap = new Heap(limits.heap());
        start = image.dataStart();
        globals = image.globals();
        limit = globals + limits.stack();
    }

    /** Sets the globals to zero, or to their initial data. */
    void setGlobals(Image image) {
        stack.reserve(globals, Math.min(limit, globals + Math.min(globals, 1 << 17)));
        stack.setKind(0, globals, CellKind.INTEGER);
        for (PlacedUnit unit : image.units()) {
            for (DataWord word : unit.info().initialData()) {
                stack.values[unit.dataBase() - start + word.offset()] = word.value();
            }
        }
        for (TableEntry entry : image.bindingTable()) {
            if (entry.boundAtLoad()) {
                stack.values[entry.cell() - start] = entry.address();
            }
        }
    }

    public int sp() {
        return start + size - 1;
    }

    /** Looks at a cell, with none of the effects of a read. Empty if no cell in use has that address. */
    public Optional<Cell> peek(long address) {
        if (address >= start && address - start < Math.min(Math.max(size, globals), stack.values.length)) {
            return Optional.of(stack.get((int) (address - start)));
        }
        return heap.isLive(address) ? Optional.of(heap.cells.get(heap.indexOf(address, 1))) : Optional.empty();
    }

    /** The return addresses on the stack, the most recent first. */
    int[] returnAddresses() {
        byte wanted = CellKind.RETURN_ADDRESS.tag();
        int[] found = new int[Math.max(0, size - globals)];
        int count = 0;
        for (int i = size - 1; i >= globals; i--) {
            if (stack.tags[i] == wanted) {
                found[count++] = (int) stack.values[i];
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** The address of the most recent return address, or -1 if there is none. It is higher in a deeper call. */
    public int topReturnCell() {
        byte wanted = CellKind.RETURN_ADDRESS.tag();
        for (int i = size - 1; i >= globals; i--) {
            if (stack.tags[i] == wanted) {
                return start + i;
            }
        }
        return -1;
    }

    /** Changes a cell from outside the program, as a debugger does. The cell must be in use. */
    public void poke(long address, Cell cell) {
        int index = address < Heap.START ? (int) (address - start) : heap.indexOf(address, 1);
        cellsOf(address).set(index, cell.value(), cell.kind().tag());
    }

    /** How many heap cells have ever been handed out. Blocks that were given back are used again. */
    public int heapCells() {
        return heap.extent();
    }

    /** The most that a snapshot could take now. A heap cell also has a generation and a size. */
    public long bytesInUse() {
        long cell = Long.BYTES + Byte.BYTES;
        return cell * Math.max(size, globals) + (cell + 2 * Integer.BYTES) * heap.extent();
    }

    /** Cells above SP are left out: none can be read before it is written again. */
    Cells.Saved saveStack(Cells.Saved previous) {
        return stack.save(Math.max(size, globals), previous);
    }

    void restore(Snapshot snapshot) {
        stack.restore(snapshot.stack);
        heap.restore(snapshot.heap);
        restoreSp(snapshot.sp());
    }

    Cells stack() {
        return stack;
    }

    int size() {
        return size;
    }

    Heap heap() {
        return heap;
    }

    /** Takes back the pops of an instruction that did not finish. Popping leaves the cells as they were. */
    void restoreSp(int sp) {
        size = sp - start + 1;
    }

    void push(long value, CellKind kind) {
        push(value, kind.tag());
    }

    long pop() {
        requireOperands(1);
        if (stack.tags[size - 1] == UNDEFINED) {
            throw new Fault(Code.UNDEFINED_VALUE, Message.of("fault.undefined-operand"));
        }
        return stack.values[--size];
    }

    /** Hand-written code can take any bits for a real, so they are checked on the way in as well. */
    double popReal() {
        return Arithmetic.finite(Double.longBitsToDouble(pop()));
    }

    void pushReal(double x) {
        push(Double.doubleToRawLongBits(Arithmetic.finite(x)), CellKind.REAL);
    }

    /** {@code INT}. The globals are set by the loader, so only cells above them come out undefined. */
    void moveSp(long cells) {
        if (cells < 0) {
            requireOperands(cells == Long.MIN_VALUE ? Long.MAX_VALUE : -cells);
        } else {
            requireRoom(cells);
            int first = Math.max(size, globals);
            stack.setKind(first, Math.max(0, size + (int) cells - first), CellKind.UNDEFINED);
        }
        size += (int) cells;
    }

    /** {@code DUP}. */
    void pushCopy(int depth) {
        requireOperands(depth + 1L);
        int index = size - 1 - depth;
        if (stack.tags[index] == UNDEFINED) {
            throw new Fault(Code.UNDEFINED_VALUE, Message.of("fault.undefined-operand"));
        }
        push(stack.values[index], stack.tags[index]);
    }

    /** {@code LDV}. */
    void load() {
        long address = pop();
        Cells cells = cellsOf(address);
        int index = indexOf(address, 1);
        if (cells.tags[index] == UNDEFINED) {
            Message reason = cells == stack
                    ? Message.of("fault.undefined-cell", address)
                    : Message.of("fault.undefined-heap", Heap.addressOf(address));
            throw new Fault(Code.UNDEFINED_VALUE, reason, OptionalLong.of(address));
        }
        push(cells.values[index], cells.tags[index]);
    }

    /** {@code STO}. */
    void store() {
        long value = pop();
        byte tag = stack.tags[size];
        long address = pop();
        cellsOf(address).set(indexOf(address, 1), value, tag);
    }

    void write(long address, long value, CellKind kind) {
        cellsOf(address).set(indexOf(address, 1), value, kind.tag());
    }

    /** {@code CPY}. A copy is not a read, so undefined cells are copied like any others. */
    void copy(int count) {
        long from = pop();
        long to = pop();
        cellsOf(from).copyTo(indexOf(from, count), cellsOf(to), indexOf(to, count), count);
    }

    /** {@code LDB}. */
    void loadBlock(int count) {
        long from = pop();
        int index = indexOf(from, count);
        requireRoom(count);
        cellsOf(from).copyTo(index, stack, size, count);
        size += count;
    }

    /** {@code STB}. */
    void storeBlock(int count) {
        moveSp(-count);
        int block = size;
        long to = pop();
        stack.copyTo(block, cellsOf(to), indexOf(to, count), count);
    }

    void requireRoom(long cells) {
        if (cells > stack.values.length - size) {
            if (cells > limit - size) {
                throw new Fault(Code.STACK_OVERFLOW, Message.of("fault.stack-overflow", limit - globals));
            }
            stack.reserve(size + (int) cells, capacityFor(cells));
        }
    }

    /** Makes room ahead of need. If there is none, it is for the instruction that needs it to fault. */
    void makeRoomIfAllowed(int cells) {
        if (cells > stack.values.length - size && stack.values.length < limit) {
            stack.tryToGrow(capacityFor(cells));
        }
    }

    /** The stack grows in few, large steps, since each one makes the fast tier start again. */
    private int capacityFor(long cells) {
        return (int) Math.min(limit, size + cells + 1024 + 7L * Math.max(0, size - globals));
    }

    private void requireOperands(long cells) {
        if (cells > size - globals) {
            throw new Fault(Code.STACK_UNDERFLOW, Message.of("fault.stack-underflow"));
        }
    }

    private void push(long value, byte tag) {
        requireRoom(1);
        stack.set(size++, value, tag);
    }

    private Cells cellsOf(long address) {
        return address < Heap.START ? stack : heap.cells;
    }

    private int indexOf(long address, int count) {
        if (address >= Heap.START) {
            return heap.indexOf(address, count);
        }
        if (address < start || address - start + count > size) {
            throw new Fault(Code.BAD_ADDRESS, Message.of("fault.bad-address", address));
        }
        return (int) (address - start);
    }
}
