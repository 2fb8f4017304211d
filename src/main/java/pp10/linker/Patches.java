package pp10.linker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import pp10.object.Fixup;
import pp10.object.ObjectUnit;
import pp10.object.PlacedUnit;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.source.Diagnostic;

/** Works out the fourth phase for one unit. */
final class Patches {
    private Patches() {}

    /** A step for each of the unit's relocations and fixups, in the order of their instructions. */
    static List<LinkStep> of(int unit, ObjectUnit object, PlacedUnit placed, List<Binding> bindings) {
        LinkStep[] byInstruction = new LinkStep[object.code().size()];
        for (Relocation relocation : object.relocations()) {
            int at = relocation.instruction();
            int offset = (int) object.code().get(at).number();
            Segment segment = relocation.segment();
            byInstruction[at] =
                    new LinkStep.Relocate(unit, placed.codeBase() + at, segment, offset, placed.base(segment));
        }
        Map<String, Binding> byName = new HashMap<>();
        bindings.forEach(binding -> byName.put(binding.imported().key(), binding));
        for (Fixup fixup : object.fixups()) {
            Binding binding = Objects.requireNonNull(byName.get(fixup.key()));
            byInstruction[fixup.instruction()] = fill(unit, placed.codeBase() + fixup.instruction(), binding);
        }
        return Stream.of(byInstruction).filter(Objects::nonNull).toList();
    }

    /** Carries a patch out, and keeps a relocation for it, since the loader may move the address again. */
    static void apply(LinkStep.Patch patch, List<Instruction> code, List<Relocation> relocations) {
        code.set(patch.address(), Instruction.of(code.get(patch.address()).opcode(), patch.value()));
        relocations.add(new Relocation(patch.address(), patch.segment()));
    }

    private static LinkStep fill(int unit, int address, Binding binding) {
        Diagnostic error = binding.error();
        if (error != null) {
            return new LinkStep.Unresolved(unit, address, binding.imported(), error);
        }
        GlobalSymbol target = binding.target();
        return target == null
                ? new LinkStep.Defer(unit, address, binding.imported())
                : new LinkStep.FixUp(unit, address, target);
    }
}
