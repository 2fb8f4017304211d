package pp10.linker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import pp10.linker.LinkStep.Phase;
import pp10.object.Executable;
import pp10.object.Fixup;
import pp10.object.PlacedUnit;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.object.SharedLinks;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.source.Diagnostic;
import pp10.source.Names;

/** Links objects in the course's four phases, and notes each step as it takes it. */
public final class Linker {
    private final List<LinkInput> inputs;
    private final List<LinkStep> steps = new ArrayList<>();
    private final List<Instruction> code = new ArrayList<>();
    private final List<Relocation> relocations = new ArrayList<>();

    private final List<Fixup> leftOpen = new ArrayList<>();
    private final Set<String> sharedModules;
    private final SharedLinks shared;

    private Linker(List<LinkInput> inputs, Set<String> sharedModules, SharedLinks shared) {
        this.inputs = inputs;
        this.sharedModules = sharedModules;
        this.shared = shared;
    }

    public static Link link(List<LinkInput> inputs) {
        return link(inputs, Bystanders.NONE);
    }

    /** Links the inputs in their order. */
    static Link link(List<LinkInput> inputs, Bystanders bystanders) {
        return new Linker(inputs, Set.of(), SharedLinks.NONE).run(bystanders);
    }

    /** Links inputs that end with stubs. What no stub offers of the {@code sharedModules} is left for the loader. */
    static Link linkShared(List<LinkInput> inputs, Set<String> sharedModules, SharedLinks shared) {
        return new Linker(inputs, sharedModules, shared).run(Bystanders.NONE);
    }

    private Link run(Bystanders bystanders) {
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
        Resolver resolver = new Resolver(
                inputs, table, bystanders, imported -> sharedModules.contains(Names.key(imported.module())));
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
        SharedLinks forLoader = new SharedLinks(shared.libraries(), shared.bindNow(), shared.stubs(), leftOpen);
        Executable executable = errors.isEmpty() ? new Executable(code, dataSize, relocations, units, forLoader) : null;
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
            for (LinkStep step : Patches.of(unit, inputs.get(unit).unit(), units.get(unit), bindings.get(unit))) {
                steps.add(step);
                if (step instanceof LinkStep.Patch patch) {
                    Patches.apply(patch, code, relocations);
                } else if (step instanceof LinkStep.Defer hole) {
                    leftOpen.add(
                            new Fixup(hole.imported().module(), hole.imported().name(), hole.address()));
                } else {
                    return;
                }
            }
        }
        if (!errors.isEmpty()) {
            // An import that is never used leaves no hole, but must be exported all the same.
            steps.add(new LinkStep.Refuse(Phase.PATCH, errors.get(0)));
        }
    }
}
