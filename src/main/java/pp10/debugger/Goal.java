package pp10.debugger;

import java.util.BitSet;
import java.util.function.Predicate;
import pp10.vm.Machine;

/**
 * Where a search of the run ends, in either direction: at one of some code addresses, if a test holds there. The
 * machine runs at full speed between those addresses.
 */
record Goal(BitSet addresses, Predicate<Machine> test) {
    static final Goal NONE = at(new BitSet());

    static Goal at(BitSet addresses) {
        return new Goal(addresses, machine -> true);
    }

    boolean isReached(Machine machine) {
        return addresses.get(machine.pc()) && test.test(machine);
    }

    Goal or(Goal other) {
        BitSet both = (BitSet) addresses.clone();
        both.or(other.addresses);
        return new Goal(both, machine -> isReached(machine) || other.isReached(machine));
    }
}
