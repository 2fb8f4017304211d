package pp10.vm.jit;

import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LCMP;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import pp10.vm.CellKind;

/** The machine's stack while a block is translated. Its top cells are pending: they are not in memory yet. */
final class Operands {
    /** More undefined cells than this are made by a loop. */
    private static final int UNROLLED = 8;

    private final Bytecode code;
    private final Variables variables;
    private final LightFrame lightFrame;
    private final Survey survey;
    private final List<Value> pending = new ArrayList<>();
    private final List<Integer> frames = new ArrayList<>();
    private final NavigableMap<Integer, Extent> addresses = new TreeMap<>();

    /** The position of the first cell that is not in memory. */
    private int settled;

    Operands(Bytecode code, Variables variables, LightFrame lightFrame, Survey survey) {
        this.lightFrame = lightFrame;
        this.code = code;
        this.variables = variables;
        this.survey = survey;
    }

    static Value addressAt(int position) {
        return Value.known(Extent.onStack(position, 1), CellKind.ADDRESS);
    }

    void start(Shape shape) {
        settled = shape.depth();
        lightFrame.startBlock(settled);
        frames.clear();
        frames.addAll(shape.frames());
        addresses.clear();
        addresses.putAll(shape.addresses());
    }

    Shape shape() {
        return new Shape(depth(), List.copyOf(frames), new TreeMap<>(addresses));
    }

    int depth() {
        return settled + pending.size();
    }

    int settled() {
        return settled;
    }

    void push(Value value) {
        pending.add(value);
        survey.reach(depth());
    }

    Value pop() {
        Value top = pending.isEmpty() ? own(peek(0)) : peek(0);
        drop(1);
        return top;
    }

    /** A value that stays as it is, even if it came from a copy whose cell is then written. */
    Value own(Value value) {
        if (value.extent().isExact()) {
            return value;
        }
        Value own = new Value(value.extent(), code.temporary(2), value.isDouble(), value.kind(), value.tagSlot());
        code.assign(own, value);
        return own;
    }

    /** Whether one of the top cells is known to be an address in this region's part of the stack. */
    boolean holdsStackAddress(int cells) {
        for (int below = 0; below < Math.min(cells, depth()); below++) {
            if (expected(below).origin() == Extent.Origin.STACK) {
                return true;
            }
        }
        return false;
    }

    /** What {@link #peek} would know of a cell. */
    Extent expected(int below) {
        int position = depth() - 1 - below;
        return position >= settled
                ? pending.get(position - settled).extent()
                : addresses.getOrDefault(position, Extent.UNKNOWN);
    }

    /** {@code DUP}: the cell that lies so far below the top. */
    Value peek(int below) {
        int position = depth() - 1 - below;
        survey.reach(position);
        if (position >= settled) {
            return pending.get(position - settled);
        }
        return checked(variables.read(addressAt(position)), expected(below));
    }

    void drop(int count) {
        int depth = depth() - count;
        settled = Math.min(settled, depth);
        addresses.tailMap(settled).clear();
        pending.subList(depth - settled, pending.size()).clear();
        survey.reach(depth);
        survey.needsFrame |= depth < 0;
    }

    /** Writes the pending cells to memory. No check may fail between this and the next site. */
    void settle() {
        for (Value value : pending) {
            if (value.kind() == CellKind.ADDRESS) {
                addresses.put(settled, value.extent());
            }
            variables.write(addressAt(settled++), value);
        }
        pending.clear();
        lightFrame.clearFrom(settled);
    }

    /** Takes note that SP has moved over cells that are in memory. The top one may have been replaced. */
    void moved(int cells) {
        addresses.tailMap(settled + Math.min(cells, 0) - 1).clear();
        raise(cells);
    }

    void raise(int cells) {
        settled += cells;
        survey.reach(settled);
    }

    /** {@code INT}, with a positive count. */
    void reserve(int count) {
        if (count <= UNROLLED) {
            pending.addAll(Collections.nCopies(count, Value.constant(0, CellKind.UNDEFINED)));
            survey.reach(depth());
            settle();
        } else {
            settle();
            survey.needsFrame = true;
            code.tier().indexAt(settled).pushInt(count);
            code.call(Bytecode.TIER_CLASS, "clear", "(II)V");
            variables.undefined(Extent.onStack(settled, count));
            raise(count);
        }
    }

    /** {@code LDL}. */
    Value local(long offset) {
        Extent extent =
                frames.isEmpty() ? Extent.UNKNOWN : Extent.onStack(frame(), 1).plus(Extent.exactly(offset), 1);
        if (extent.isExact()) {
            return Value.known(extent, CellKind.ADDRESS);
        }
        return code.local(ILOAD, Bytecode.FP).op(I2L).addLong(offset).keep(Extent.UNKNOWN, CellKind.ADDRESS);
    }

    /** {@code ENT}. */
    void enterFrame(int locals) {
        frames.add(depth());
        push(code.local(ILOAD, Bytecode.FP).op(I2L).keep(Extent.UNKNOWN, CellKind.SAVED_FP));
        code.addressAt(frame()).local(ISTORE, Bytecode.FP);
        reserve(locals);
    }

    boolean canLeaveFrame() {
        return !frames.isEmpty() && frame() < settled;
    }

    /** {@code LEV}. */
    void leaveFrame() {
        drop(depth() - frame() - 1);
        Value saved = linked(frame(), pop());
        frames.remove(frames.size() - 1);
        code.bits(saved).op(L2I).local(ISTORE, Bytecode.FP);
    }

    /** If a value was read from a sub-block's link to a known frame, checks that it still is that link. */
    Value linked(long position, Value value) {
        int index = frames.lastIndexOf((int) position);
        return index < 1 ? value : checked(value, Extent.onStack(frames.get(index - 1), 1));
    }

    /** Refuses a value that was read from memory unless it still lies where it is expected to. */
    private Value checked(Value value, Extent expected) {
        if (expected.isExact()) {
            code.bits(value)
                    .bits(Value.known(expected, CellKind.ADDRESS))
                    .op(LCMP)
                    .refuseIf(IFNE);
        } else if (expected.isBounded()) {
            code.bits(value)
                    .bits(Value.known(expected.first(), CellKind.ADDRESS))
                    .op(LCMP)
                    .refuseIf(IFLT);
            code.bits(value)
                    .bits(Value.known(expected.last(), CellKind.ADDRESS))
                    .op(LCMP)
                    .refuseIf(IFGT);
        }
        return value.within(expected);
    }

    private int frame() {
        return frames.get(frames.size() - 1);
    }
}
