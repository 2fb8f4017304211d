package pp10.linker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pp10.linker.LinkStep.Phase;
import pp10.object.Executable;
import pp10.object.Fixup;
import pp10.object.ObjectUnit;
import pp10.object.PlacedUnit;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.source.Diagnostic;

/** Links objects in the course's four phases, and notes each step as it takes it. */
public final class Linker {
    private final List<LinkInput> inputs;
    private final List<LinkStep> steps = new ArrayList<>();
    private final List<Instruction> code = new ArrayList<>();
    private final List<Relocation> relocations = new ArrayList<>();

    private Linker(List<LinkInput> inputs) {
        this.inputs = inputs;
    }

    public static Link link(List<LinkInput> inputs) {
        return link(inputs, List.of());
    }

    /** Links the inputs in their order. The names of {@code otherModules} serve only as hints for a misspelt one. */
    public static Link link(List<LinkInput> inputs, List<String> otherModules) {
        return new Linker(inputs).run(otherModules);
    }

    private Link run(List<String> otherModules) {
        Optional<Diagnostic> tooLarge = UnitChecks.size(inputs);
        if (tooLarge.isPresent()) {
            steps.add(new LinkStep.Refuse(Phase.PLACE_DATA, tooLarge.get()));
            List<List<Binding>> none = Collections.nCopies(inputs.size(), List.of());
            return new Link(inputs, List.of(), List.of(), none, steps, List.of(tooLarge.get()), null);
        }
        int program = indexOfProgram();
        int[] dataBases = placeData();
        int[] codeBases = placeCode(program > 0 ? 2 : 1);
        List<PlacedUnit> units = IntStream.range(0, inputs.size())
                .mapToObj(i -> new PlacedUnit(inputs.get(i).unit().info(), codeBases[i], dataBases[i]))
                .toList();
        SymbolTable table = new SymbolTable(units);
        Resolver resolver = new Resolver(inputs, table, otherModules);
        List<List<Binding>> bindings = resolver.bindAll();
        List<Diagnostic> errors = new ArrayList<>(UnitChecks.membership(inputs));
        int dataSize = dataBases[inputs.size()];
        if (errors.isEmpty()) {
            reserve(dataSize, program, codeBases[program]);
            patchAll(units, bindings, resolver.errors());
        } else {
            steps.add(new LinkStep.Refuse(Phase.RESERVE, errors.get(0)));
        }
        errors.addAll(resolver.errors());
        Executable executable = errors.isEmpty() ? new Executable(code, dataSize, relocations, units) : null;
        return new Link(inputs, units, table.exports(), bindings, steps, errors, executable);
    }

    private int indexOfProgram() {
        return IntStream.range(0, inputs.size())
                .filter(i -> inputs.get(i).unit().isProgram())
                .findFirst()
                .orElse(-1);
    }

    /** Phase 1. Returns each unit's data base, and then the total. */
    private int[] placeData() {
        int[] bases = new int[inputs.size() + 1];
        for (int unit = 0; unit < inputs.size(); unit++) {
            int size = inputs.get(unit).unit().info().dataSize();
            steps.add(new LinkStep.PlaceData(unit, bases[unit], size));
            bases[unit + 1] = bases[unit] + size;
        }
        return bases;
    }

    /** Phase 2. The addresses below {@code first} are kept for phase 3. */
    private int[] placeCode(int first) {
        int[] bases = new int[inputs.size()];
        code.addAll(Collections.nCopies(first, Instruction.of(Opcode.HLT)));
        for (int unit = 0; unit < inputs.size(); unit++) {
            List<Instruction> own = inputs.get(unit).unit().code();
            bases[unit] = code.size();
            steps.add(new LinkStep.PlaceCode(unit, bases[unit], own.size()));
            code.addAll(own);
        }
        return bases;
    }

    /** Phase 3. */
    private void reserve(int cells, int program, int programBase) {
        steps.add(new LinkStep.Reserve(cells));
        code.set(0, Instruction.of(Opcode.INT, cells));
        if (program > 0) {
            steps.add(new LinkStep.JumpToProgram(program, programBase));
            code.set(1, Instruction.of(Opcode.BRN, programBase));
            relocations.add(new Relocation(1, Segment.CODE));
        }
    }

    /** Phase 4, which goes as far as the first hole that nothing fills. */
    private void patchAll(List<PlacedUnit> units, List<List<Binding>> bindings, List<Diagnostic> errors) {
        for (int unit = 0; unit < inputs.size(); unit++) {
            for (LinkStep step : patchesOf(unit, units.get(unit), bindings.get(unit))) {
                steps.add(step);
                if (!(step instanceof LinkStep.Patch patch)) {
                    return;
                }
                code.set(
                        patch.address(),
                        Instruction.of(code.get(patch.address()).opcode(), patch.value()));
                relocations.add(new Relocation(patch.address(), patch.segment()));
            }
        }
        if (!errors.isEmpty()) {
            // An import that is never used leaves no hole, but must be exported all the same.
            steps.add(new LinkStep.Refuse(Phase.PATCH, errors.get(0)));
        }
    }

    /** A unit's relocations and fixups, in the order of their instructions. */
    private List<LinkStep> patchesOf(int unit, PlacedUnit placed, List<Binding> bindings) {
        ObjectUnit object = inputs.get(unit).unit();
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
            int address = placed.codeBase() + fixup.instruction();
            Diagnostic error = binding.error();
            byInstruction[fixup.instruction()] = error == null
                    ? new LinkStep.FixUp(unit, address, Objects.requireNonNull(binding.target()))
                    : new LinkStep.Unresolved(unit, address, binding.imported(), error);
        }
        return Stream.of(byInstruction).filter(Objects::nonNull).toList();
    }
}
