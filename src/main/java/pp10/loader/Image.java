package pp10.loader;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.source.Place;

/**
 * A program in memory, ready to run. Every address here is the one that the running program sees.
 *
 * @param code the instructions as loaded, the first at {@code codeStart}
 * @param dataStart the address of the first global; SP starts just below it
 * @param globals how many cells the globals take
 * @param units with their bases as loaded
 */
public record Image(
        Executable executable,
        List<Instruction> code,
        int codeStart,
        int dataStart,
        int globals,
        List<PlacedUnit> units,
        List<TableEntry> bindingTable) {

    public Image {
        code = List.copyOf(code);
        units = List.copyOf(units);
        bindingTable = List.copyOf(bindingTable);
    }

    public Optional<TableEntry> tableEntry(long cell) {
        long index = bindingTable.isEmpty() ? -1 : cell - bindingTable.get(0).cell();
        return index >= 0 && index < bindingTable.size()
                ? Optional.of(bindingTable.get((int) index))
                : Optional.empty();
    }

    public boolean holdsCode(long address) {
        return address >= codeStart && address < codeStart + code.size();
    }

    public Instruction instructionAt(int address) {
        return code.get(address - codeStart);
    }

    public Optional<PlacedUnit> unitAt(Segment segment, long address) {
        return PlacedUnit.holding(units, segment, address);
    }

    /** The line of an instruction, if the debug data has it. {@code fileOf} names a unit's source. */
    public Optional<Place> placeOf(int address, Function<PlacedUnit, String> fileOf) {
        return unitAt(Segment.CODE, address)
                .filter(unit -> unit.lineAt(address) > 0)
                .map(unit -> Place.ofLine(fileOf.apply(unit), unit.lineAt(address)));
    }
}
