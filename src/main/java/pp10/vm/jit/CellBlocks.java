package pp10.vm.jit;

import java.util.ArrayList;
import java.util.List;
import pp10.pcode.Opcode;
import pp10.vm.CellKind;

/**
 * Translates {@code CPY}, {@code LDB} and {@code STB} cell by cell, for a small block whose addresses need no check. A copy is no read, so the cells may be undefined.
 */
final class CellBlocks {
    private static final int MOST_CELLS = 8;

    private final Bytecode code;
    private final Operands operands;
    private final Variables variables;
    private final Addressing addressing;

    CellBlocks(Bytecode code, Operands operands, Variables variables, Addressing addressing) {
        this.code = code;
        this.operands = operands;
        this.variables = variables;
        this.addressing = addressing;
    }

    /** Says whether it could. */
    boolean translate(Opcode opcode, int count) {
        return switch (opcode) {
            case CPY -> copy(count);
            case LDB -> load(count);
            case STB -> store(count);
            default -> false;
        };
    }

    private boolean copy(int count) {
        if (!isSimple(0, count, 2) || !isSimple(1, count, 2)) {
            return false;
        }
        Value from = operands.pop();
        Value to = operands.pop();
        write(to, read(from, count));
        return true;
    }

    private boolean load(int count) {
        if (!isSimple(0, count, 1)) {
            return false;
        }
        List<Value> cells = read(operands.pop(), count);
        operands.settle();
        write(Operands.addressAt(operands.depth()), cells);
        operands.raise(count);
        return true;
    }

    private boolean store(int count) {
        if (!isSimple(count, count, count + 1)) {
            return false;
        }
        Value to = operands.own(operands.peek(count));
        operands.settle();
        write(to, read(Operands.addressAt(operands.depth() - count), count));
        operands.drop(count + 1);
        return true;
    }

    /** Whether the address so far below the top is that of a safe block, which the pops leave in use. */
    private boolean isSimple(int below, int count, int pops) {
        Extent first = operands.expected(below);
        int ceiling = Math.min(operands.settled(), operands.depth() - pops);
        for (int i = 0; i < count; i++) {
            if (i == MOST_CELLS || !addressing.isSafe(first.plus(Extent.exactly(i), 1), ceiling)) {
                return false;
            }
        }
        return count > 0;
    }

    private List<Value> read(Value address, int count) {
        List<Value> cells = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            cells.add(variables.fetch(cellOf(address, i), code.temporaryCell()));
        }
        return cells;
    }

    private void write(Value address, List<Value> cells) {
        for (int i = 0; i < cells.size(); i++) {
            variables.put(cellOf(address, i), cells.get(i));
        }
        Extent first = address.extent();
        variables.changed(new Extent(first.origin(), first.low(), first.high() + cells.size() - 1));
    }

    private Value cellOf(Value address, int index) {
        return addressing.moved(address, Value.constant(index, CellKind.INTEGER), 1);
    }
}
