package pp10.debugger;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import pp10.loader.Image;
import pp10.object.DebugData;
import pp10.object.PlacedUnit;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;

/**
 * Finds where the run enters a line of one unit. That is where a step by line ends, and where a breakpoint on the line
 * stops: once for each time that a reader would say the line runs, so also at each turn of a loop.
 */
final class LineStarts {
    private LineStarts() {}

    /** Code addresses. With no debug data, each instruction is a line. */
    static BitSet of(Image image, PlacedUnit unit) {
        int base = unit.codeBase();
        DebugData debug = unit.info().debug();
        BitSet starts = new BitSet();
        if (debug.lines().isEmpty()) {
            starts.set(base, base + unit.info().codeSize());
            return starts;
        }
        BitSet fromOwnLine = new BitSet();
        BitSet fromOtherLine = new BitSet();
        for (int address = base; address < base + unit.info().codeSize(); address++) {
            Instruction jump = image.instructionAt(address);
            long target = jump.number();
            if ((jump.opcode() == Opcode.BRN || jump.opcode() == Opcode.BZE)
                    && target >= base
                    && target < base + unit.info().codeSize()) {
                (unit.lineAt(address) == unit.lineAt((int) target) ? fromOwnLine : fromOtherLine).set((int) target);
                if (target <= address) {
                    starts.set((int) target);
                }
            }
        }
        unit.info().routines().forEach(routine -> starts.set(base + routine.start()));
        for (DebugData.Line line : debug.lines()) {
            int address = base + line.instruction();
            // The tests of a case lie between its arms, but one leads straight to the next.
            boolean isWithinLine = fromOwnLine.get(address)
                    && !fromOtherLine.get(address)
                    && isJump(image, address - 1)
                    && address > base;
            if (!isWithinLine && !isJump(image, address)) {
                starts.set(address);
            }
        }
        // A jump only ends a statement, unless it is all that its line has.
        Set<Integer> entered = starts.stream().mapToObj(unit::lineAt).collect(Collectors.toCollection(HashSet::new));
        debug.lines().stream()
                .filter(line -> entered.add(line.line()))
                .forEach(line -> starts.set(base + line.instruction()));
        return starts;
    }

    private static boolean isJump(Image image, int address) {
        return image.holdsCode(address) && image.instructionAt(address).opcode() == Opcode.BRN;
    }
}
