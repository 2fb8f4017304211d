package pp10.linker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pp10.object.CodeRange;
import pp10.object.DebugData;
import pp10.object.Fixup;
import pp10.object.Import;
import pp10.object.ObjectUnit;
import pp10.object.Relocation;
import pp10.object.Scope;
import pp10.object.Segment;
import pp10.object.Symbol;
import pp10.object.UnitInfo;
import pp10.pcode.Instruction;

/** Takes whole routines out of a unit, closes the gaps, and renumbers everything that names an instruction. */
final class Compactor {
    private final ObjectUnit unit;
    private final BitSet kept;

    /** For each offset, and for the end, how many kept instructions come before it. */
    private final int[] moved;

    Compactor(ObjectUnit unit, BitSet kept) {
        this.unit = unit;
        this.kept = kept;
        moved = new int[unit.code().size() + 1];
        for (int i = 0; i < unit.code().size(); i++) {
            moved[i + 1] = moved[i] + (kept.get(i) ? 1 : 0);
        }
    }

    List<LinkStep> steps() {
        Map<Integer, String> names = new HashMap<>();
        unit.info()
                .debug()
                .scopes()
                .forEach(scope -> names.putIfAbsent(scope.code().start(), scope.name()));
        unit.info().symbols().stream()
                .filter(symbol -> symbol.segment() == Segment.CODE)
                .forEach(symbol -> names.put(symbol.offset(), symbol.name()));
        List<LinkStep> steps = new ArrayList<>();
        for (CodeRange routine : unit.info().routines()) {
            if (!kept.get(routine.start())) {
                String name = names.getOrDefault(routine.start(), Integer.toString(routine.start()));
                steps.add(new LinkStep.DropRoutine(unit.name(), name, routine.end() - routine.start()));
            }
        }
        return steps;
    }

    ObjectUnit compacted() {
        List<Instruction> code =
                new ArrayList<>(kept.stream().mapToObj(unit.code()::get).toList());
        List<Relocation> relocations = new ArrayList<>();
        for (Relocation relocation : unit.relocations()) {
            if (kept.get(relocation.instruction())) {
                int at = moved[relocation.instruction()];
                relocations.add(new Relocation(at, relocation.segment()));
                if (relocation.segment() == Segment.CODE) {
                    code.set(
                            at,
                            Instruction.of(
                                    code.get(at).opcode(),
                                    moved[(int) code.get(at).number()]));
                }
            }
        }
        List<Fixup> fixups = unit.fixups().stream()
                .filter(fixup -> kept.get(fixup.instruction()))
                .map(fixup -> new Fixup(fixup.module(), fixup.name(), moved[fixup.instruction()]))
                .toList();
        // An import with no use left may be of a routine that is itself dropped.
        Set<String> used = fixups.stream().map(Fixup::key).collect(Collectors.toSet());
        List<Import> imports = unit.imports().stream()
                .filter(imported -> used.contains(imported.key()))
                .toList();
        return new ObjectUnit(info(code.size()), code, imports, fixups, relocations);
    }

    private UnitInfo info(int codeSize) {
        UnitInfo old = unit.info();
        List<Symbol> symbols = new ArrayList<>();
        for (Symbol symbol : old.symbols()) {
            if (symbol.segment() == Segment.DATA) {
                symbols.add(symbol);
            } else if (kept.get(symbol.offset())) {
                symbols.add(
                        new Symbol(symbol.declaration(), moved[symbol.offset()], symbol.exported(), symbol.position()));
            }
        }
        List<CodeRange> routines = old.routines().stream()
                .filter(code -> kept.get(code.start()))
                .map(this::move)
                .toList();
        DebugData debug = new DebugData(old.debug().source(), old.debug().header(), lines(), scopes());
        return new UnitInfo(
                old.name(),
                old.kind(),
                codeSize,
                old.dataSize(),
                old.types(),
                symbols,
                routines,
                old.initialData(),
                debug);
    }

    private List<DebugData.Line> lines() {
        List<DebugData.Line> lines = new ArrayList<>();
        int last = 0;
        for (int i = kept.nextSetBit(0); i >= 0; i = kept.nextSetBit(i + 1)) {
            int line = unit.info().debug().lineOf(i);
            if (line != last) {
                lines.add(new DebugData.Line(moved[i], line));
                last = line;
            }
        }
        return lines;
    }

    private List<Scope> scopes() {
        List<Scope> old = unit.info().debug().scopes();
        List<Scope> scopes = new ArrayList<>();
        int[] newIndexes = new int[old.size()];
        for (int i = 0; i < old.size(); i++) {
            Scope scope = old.get(i);
            boolean stays = kept.get(scope.code().start());
            newIndexes[i] = stays ? scopes.size() : Scope.TOP;
            if (stays) {
                int parent = scope.parent() == Scope.TOP ? Scope.TOP : newIndexes[scope.parent()];
                scopes.add(new Scope(scope.kind(), scope.name(), move(scope.code()), parent, scope.slots()));
            }
        }
        return scopes;
    }

    private CodeRange move(CodeRange code) {
        return new CodeRange(moved[code.start()], moved[code.end()]);
    }
}
