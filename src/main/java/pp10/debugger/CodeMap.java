package pp10.debugger;

import java.util.BitSet;
import java.util.function.Predicate;
import pp10.debugger.memory.CodeNames;
import pp10.loader.Image;
import pp10.object.DebugData;
import pp10.object.PlacedUnit;
import pp10.object.Scope;
import pp10.object.Segment;
import pp10.pcode.Opcode;

/** Where the lines and routines of a loaded program lie. Code with no debug data has a line at every instruction. */
final class CodeMap {
    private final Image image;
    private final BitSet everywhere = new BitSet();
    private final BitSet lineStarts = new BitSet();
    private final BitSet inRoutines = new BitSet();

    CodeMap(Image image) {
        this.image = image;
        everywhere.set(image.codeStart(), image.codeStart() + image.code().size());
        if (image.units().stream().allMatch(unit -> unit.info().debug().lines().isEmpty())) {
            lineStarts.or(everywhere);
        }
        for (PlacedUnit unit : CodeNames.units(image)) {
            DebugData debug = unit.info().debug();
            lineStarts.or(LineStarts.of(image, unit));
            debug.scopes().stream()
                    .filter(scope -> scope.kind() != Scope.Kind.BLOCK)
                    .forEach(scope -> inRoutines.set(
                            unit.codeBase() + scope.code().start(),
                            unit.codeBase() + scope.code().end()));
        }
    }

    /** The addresses of the instructions that pass a test. */
    BitSet where(Predicate<Opcode> test) {
        BitSet found = new BitSet();
        everywhere.stream()
                .filter(address -> test.test(image.instructionAt(address).opcode()))
                .forEach(found::set);
        return found;
    }

    static boolean usesConsole(Opcode opcode) {
        return switch (opcode) {
            case PRN, WRI, WRF, WRB, WRC, WRS, WLN, INN, RDF, RDC, RLN -> true;
            default -> false;
        };
    }

    BitSet everywhere() {
        return everywhere;
    }

    boolean startsLine(int address) {
        return lineStarts.get(address);
    }

    BitSet lineStartsAndReturns() {
        BitSet stops = (BitSet) lineStarts.clone();
        where(opcode -> opcode == Opcode.CAL).stream().forEach(call -> stops.set(call + 1));
        return stops;
    }

    /** Leaves out the other routines, so that a step over a call runs it at full speed. */
    BitSet lineStartsAround(int address) {
        BitSet others = (BitSet) inRoutines.clone();
        image.unitAt(Segment.CODE, address)
                .ifPresent(unit -> unit.info()
                        .debug()
                        .routineOf(address - unit.codeBase())
                        .ifPresent(own -> others.clear(
                                unit.codeBase() + own.code().start(),
                                unit.codeBase() + own.code().end())));
        BitSet stops = (BitSet) lineStarts.clone();
        // Any routine may come after a stub.
        if (!image.holdsCode(address) || image.instructionAt(address).opcode() != Opcode.BND) {
            stops.andNot(others);
        }
        return stops;
    }
}
