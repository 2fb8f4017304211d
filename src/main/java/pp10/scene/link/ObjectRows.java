package pp10.scene.link;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pp10.object.ObjectUnit;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.pcode.Operand;
import pp10.scene.CodeRow;
import pp10.scene.Palette;
import pp10.source.Messages;

/** An object's instructions as the compiler left them, for every view that shows an object. */
public final class ObjectRows {
    private final ObjectUnit unit;
    private final UnitNames names;

    public ObjectRows(ObjectUnit unit) {
        this.unit = unit;
        this.names = new UnitNames(unit.info());
    }

    public UnitNames names() {
        return names;
    }

    /** The segment whose base an instruction's operand is waiting for, if it has a relocation. */
    public Optional<Segment> relocationAt(int offset) {
        List<Relocation> all = unit.relocations();
        int found = Collections.binarySearch(
                all, new Relocation(offset, Segment.CODE), Comparator.comparingInt(Relocation::instruction));
        return found < 0 ? Optional.empty() : Optional.of(all.get(found).segment());
    }

    public CodeRow row(int offset, String address, Palette palette, Messages messages) {
        Instruction instruction = unit.code().get(offset);
        if (instruction.operand() instanceof Operand.Hole hole) {
            return new CodeRow(address, instruction, palette.unit(hole.module()), "", CodeRow.Mark.NONE);
        }
        Optional<String> note = relocationAt(offset)
                .map(segment -> "+" + messages.text(segment.label()) + "  " + names.at(segment, instruction.number()));
        return new CodeRow(
                address,
                instruction,
                note.isPresent() ? palette.unit(unit.name()) : palette.text(),
                note.orElse("").strip(),
                CodeRow.Mark.NONE);
    }
}
