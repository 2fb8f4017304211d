package pp10.debugger;

import java.util.BitSet;
import pp10.vm.paging.Pager;

/** Moves a run from one data access to the next, for those who watch its pages. Each move ends just after an access. */
public final class PageSteps {
    private PageSteps() {}

    public static void forward(Debugger debugger) {
        BitSet accesses = accesses(debugger);
        if (!accesses.get(debugger.moment().state().pc())) {
            debugger.runTo(accesses, true);
        }
        stepOverAccess(debugger, accesses);
    }

    public static void back(Debugger debugger) {
        BitSet accesses = accesses(debugger);
        // To the access that has just been made, then to the one before it.
        debugger.runTo(accesses, false);
        debugger.runTo(accesses, false);
        stepOverAccess(debugger, accesses);
    }

    private static void stepOverAccess(Debugger debugger, BitSet accesses) {
        if (accesses.get(debugger.moment().state().pc())) {
            debugger.move(Move.INSTRUCTION, true);
        }
    }

    private static BitSet accesses(Debugger debugger) {
        return new CodeMap(debugger.moment().state().image()).where(Pager::watches);
    }
}
