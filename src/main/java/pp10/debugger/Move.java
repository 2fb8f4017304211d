package pp10.debugger;

import java.util.BitSet;
import pp10.vm.Machine;

/** The ways to move through a run. Each can go forward or back. */
public enum Move {
    INSTRUCTION,
    /** To the next start of a line, in whatever routine, or the return from a call. */
    INTO,
    /** The same, but not inside the calls that the line makes. */
    OVER,
    /** To just after the current call returns; or back to the instruction that made it. */
    OUT,
    /** To a breakpoint, a watchpoint, or the end of the run. */
    CONTINUE;

    /** Where this move ends, when it starts from the machine's present state. */
    Goal goal(Machine machine, CodeMap code, boolean forward) {
        return switch (this) {
            case INSTRUCTION -> Goal.at(code.everywhere());
            case INTO -> Goal.at(code.lineStartsAndReturns());
            case OVER -> sameCall(machine, code).or(caller(machine, forward));
            case OUT -> caller(machine, forward);
            case CONTINUE -> Goal.NONE;
        };
    }

    /** A recursive call passes the same addresses, but with its return address higher on the stack. */
    private static Goal sameCall(Machine machine, CodeMap code) {
        int returnCell = machine.memory().topReturnCell();
        return new Goal(
                code.lineStartsAround(machine.pc()), later -> later.memory().topReturnCell() <= returnCell);
    }

    private static Goal caller(Machine machine, boolean forward) {
        int returnCell = machine.memory().topReturnCell();
        long address = returnCell < 0 ? -1 : machine.valueAt(returnCell) - (forward ? 0 : 1);
        if (!machine.image().holdsCode(address)) {
            return Goal.NONE;
        }
        BitSet addresses = new BitSet();
        addresses.set((int) address);
        return new Goal(
                addresses, later -> later.sp() < returnCell || later.memory().topReturnCell() < returnCell);
    }
}
