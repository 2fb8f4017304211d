package pp10.linker;

import java.util.List;
import pp10.object.Import;
import pp10.object.Segment;
import pp10.source.Diagnostic;

/** One thing that the linker did. A {@code unit} is an index in link order; an {@code address} is a linked one. */
public sealed interface LinkStep {
    /** The course's four phases. */
    enum Phase {
        PLACE_DATA,
        PLACE_CODE,
        RESERVE,
        PATCH
    }

    /** What the linker does before its four phases. These steps count as the start of the first. */
    sealed interface Preparation extends LinkStep {}

    /** A module comes in from a library, because the unit {@code askedBy} imports {@code name} from it. */
    record TakeMember(String module, String library, boolean shared, String askedBy, String name)
            implements Preparation {}

    /** An object that a partial link made gives up its units. */
    record Unpack(String file, List<String> units) implements Preparation {}

    /** A routine that nothing reaches is left out. */
    record DropRoutine(String module, String name, int size) implements Preparation {}

    /** The debug data is left out. */
    record Strip() implements Preparation {}

    /** A shared module gives way to its cells of the binding table, and its stubs. */
    record MakeStubs(String module, int cells, int stubs) implements Preparation {}

    /** A unit's data gets its base. */
    record PlaceData(int unit, int base, int size) implements LinkStep {}

    /** A unit's code gets its base. */
    record PlaceCode(int unit, int base, int size) implements LinkStep {}

    /** {@code INT cells} goes to address 0. */
    record Reserve(int cells) implements LinkStep {}

    /** The program is not the first unit, so {@code BRN target} goes to address 1. */
    record JumpToProgram(int unit, int target) implements LinkStep {}

    /** The operand of the instruction at {@code address} becomes {@code offset + base}. */
    sealed interface Patch extends LinkStep {
        int unit();

        int address();

        Segment segment();

        int offset();

        int base();

        default int value() {
            return offset() + base();
        }
    }

    /** An address in the unit's own code or data moves by the unit's base. */
    record Relocate(int unit, int address, Segment segment, int offset, int base) implements Patch {}

    /** A hole is filled with the address of an imported name. */
    record FixUp(int unit, int address, GlobalSymbol target) implements Patch {
        @Override
        public Segment segment() {
            return target.symbol().segment();
        }

        @Override
        public int offset() {
            return target.symbol().offset();
        }

        @Override
        public int base() {
            return target.base();
        }
    }

    /** The hole for a variable in a shared library is left for the loader. */
    record Defer(int unit, int address, Import imported) implements LinkStep {}

    /** The last step of a link that meets a hole which nothing can fill. */
    record Unresolved(int unit, int address, Import imported, Diagnostic error) implements LinkStep {}

    /** The last step of a link that fails for a reason other than a hole. */
    record Refuse(Phase phase, Diagnostic error) implements LinkStep {}

    default Phase phase() {
        if (this instanceof Preparation || this instanceof PlaceData) {
            return Phase.PLACE_DATA;
        }
        if (this instanceof PlaceCode) {
            return Phase.PLACE_CODE;
        }
        return this instanceof Reserve || this instanceof JumpToProgram ? Phase.RESERVE : Phase.PATCH;
    }
}
