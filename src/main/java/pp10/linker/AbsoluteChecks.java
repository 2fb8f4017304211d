package pp10.linker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Place;
import pp10.source.Position;

/**
 * Finds absolute addresses that look like offsets in their own unit. Once the unit has a base they reach something else,
 * and the machine cannot tell.
 */
final class AbsoluteChecks {
    private AbsoluteChecks() {}

    /** At most one warning for each segment of each unit. What has just been compiled has no absolute address. */
    static List<Diagnostic> of(Link link) {
        List<Diagnostic> warnings = new ArrayList<>();
        for (int i = 0; i < link.units().size(); i++) {
            LinkInput input = link.inputs().get(i);
            if (input.isFromObject() || input.notation() != LinkInput.Notation.PP) {
                warnings.addAll(of(input, link.units().get(i)));
            }
        }
        return warnings;
    }

    private static Collection<Diagnostic> of(LinkInput input, PlacedUnit placed) {
        List<Instruction> code = input.unit().code();
        BitSet patched = new BitSet();
        input.unit().relocations().forEach(relocation -> patched.set(relocation.instruction()));
        input.unit().fixups().forEach(fixup -> patched.set(fixup.instruction()));
        Map<Segment, Diagnostic> warnings = new EnumMap<>(Segment.class);
        for (int at = patched.nextClearBit(0); at < code.size(); at = patched.nextClearBit(at + 1)) {
            Segment segment = Segment.addressedBy(code.get(at).opcode()).orElse(null);
            long address = code.get(at).number();
            if (segment != null
                    && placed.base(segment) > 0
                    && address >= 0
                    && address < placed.info().size(segment)
                    && !warnings.containsKey(segment)) {
                warnings.put(segment, warning(input, at, segment, placed.base(segment)));
            }
        }
        return warnings.values();
    }

    private static Diagnostic warning(LinkInput input, int at, Segment segment, int base) {
        Instruction instruction = input.unit().code().get(at);
        Place place = input.place(new Position(input.unit().info().debug().lineOf(at), 0), "");
        Message cure = input.notation() == LinkInput.Notation.ASSEMBLY
                ? Message.of("link.absolute.use-label")
                : Message.of("link.absolute.relocate", segment.name().toLowerCase(Locale.ROOT), at);
        long offset = instruction.number();
        Message message = Message.of("link.absolute", at, instruction, offset, input.name(), offset + base);
        return Diagnostic.of(Code.ABSOLUTE_ADDRESS, place, message).withHint(cure);
    }
}
