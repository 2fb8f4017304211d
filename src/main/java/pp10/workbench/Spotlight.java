package pp10.workbench;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pp10.object.ObjectUnit;
import pp10.object.Segment;
import pp10.object.Symbol;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.source.Names;

/** Works out all that a selection lights up among some objects, so that every view lights the same things. */
public final class Spotlight {
    public static final Spotlight NONE = new Spotlight(Selection.NONE, List.of());

    private final Selection selection;
    private final Map<String, ObjectUnit> objects = new HashMap<>();
    private final Map<String, BitSet> instructions = new HashMap<>();
    private final Optional<Selection.Symbol> symbol;

    /** Of two objects with one name, the first counts. */
    public Spotlight(Selection selection, List<ObjectUnit> units) {
        this.selection = selection;
        units.forEach(unit -> objects.putIfAbsent(Names.key(unit.name()), unit));
        this.symbol = findSymbol();
    }

    /** The symbol that is selected, or that the selected instruction refers to, or that holds the selected cell. */
    public Optional<Selection.Symbol> symbol() {
        return symbol;
    }

    public boolean lightsSymbol(String unit, String name) {
        return symbol.filter(lit -> Names.same(lit.unit(), unit) && Names.same(lit.name(), name))
                .isPresent();
    }

    /** A symbol or a cell lights the instructions that refer to it, and a line those that it compiles to. */
    public boolean lightsInstruction(String unit, int offset) {
        return offset >= 0 && litIn(unit).get(offset);
    }

    /** Whether an instruction or a cell is lit. An offset of -1 asks whether any in the unit's segment may be. */
    public boolean lights(String unit, Segment segment, int offset) {
        if (segment == Segment.CODE) {
            return offset < 0 ? firstInstruction(unit) >= 0 : lightsInstruction(unit, offset);
        }
        if (offset >= 0) {
            return lightsCell(unit, offset);
        }
        return selection instanceof Selection.Cell cell
                ? Names.same(cell.unit(), unit)
                : symbol.filter(lit -> Names.same(lit.unit(), unit)).isPresent();
    }

    /** The offset of a unit's first lit instruction, to scroll to; or -1. */
    public int firstInstruction(String unit) {
        return litIn(unit).nextSetBit(0);
    }

    public boolean lightsCell(String unit, int offset) {
        if (selection instanceof Selection.Cell cell) {
            return Names.same(cell.unit(), unit) && cell.offset() == offset;
        }
        return symbol.isPresent()
                && object(unit)
                        .flatMap(object -> object.info().symbolAt(Segment.DATA, offset))
                        .filter(holder -> lightsSymbol(unit, holder.name()))
                        .isPresent();
    }

    /** The line of a unit's source that is selected, or that the selected instruction comes from; or 0. */
    public int line(String unit) {
        if (selection instanceof Selection.Line line && Names.same(line.unit(), unit)) {
            return line.line();
        }
        if (selection instanceof Selection.Instruction at && Names.same(at.unit(), unit)) {
            return object(unit)
                    .map(object -> object.info().debug().lineOf(at.offset()))
                    .orElse(0);
        }
        return 0;
    }

    /** The symbol that an instruction's operand stands for: the one in its hole, or one of the unit's own. */
    public static Optional<Selection.Symbol> symbolOf(ObjectUnit object, int offset) {
        if (offset < 0 || offset >= object.code().size()) {
            return Optional.empty();
        }
        Instruction instruction = object.code().get(offset);
        if (instruction.operand() instanceof Operand.Hole hole) {
            return Optional.of(new Selection.Symbol(hole.module(), hole.name()));
        }
        return segmentOf(instruction)
                .flatMap(segment -> object.info().symbolAt(segment, instruction.number()))
                .map(own -> new Selection.Symbol(object.name(), own.name()));
    }

    /** A jump to a routine's first instruction is a loop, not a use of the routine. */
    private static Optional<Segment> segmentOf(Instruction instruction) {
        return Segment.addressedBy(instruction.opcode())
                .filter(segment -> segment == Segment.DATA || instruction.opcode() == Opcode.CAL);
    }

    private Optional<Selection.Symbol> findSymbol() {
        if (selection instanceof Selection.Instruction at) {
            return object(at.unit()).flatMap(object -> symbolOf(object, at.offset()));
        }
        if (selection instanceof Selection.Cell cell) {
            return object(cell.unit())
                    .flatMap(object -> object.info().symbolAt(Segment.DATA, cell.offset()))
                    .map(holder -> new Selection.Symbol(cell.unit(), holder.name()));
        }
        return selection instanceof Selection.Symbol picked ? Optional.of(picked) : Optional.empty();
    }

    private BitSet litIn(String unit) {
        return instructions.computeIfAbsent(
                Names.key(unit), key -> object(key).map(this::findInstructions).orElseGet(BitSet::new));
    }

    private BitSet findInstructions(ObjectUnit object) {
        BitSet lit = new BitSet();
        if (selection instanceof Selection.Instruction at) {
            lit.set(Math.max(0, at.offset()), Names.same(at.unit(), object.name()));
            return lit;
        }
        int line = line(object.name());
        if (line > 0) {
            object.info().instructionsOf(line).forEach(lit::set);
        } else if (symbol.isPresent()) {
            lightUses(object, lit);
        }
        return lit;
    }

    /** Only a fixup or a relocation can refer to a symbol. */
    private void lightUses(ObjectUnit object, BitSet lit) {
        object.fixups().stream()
                .filter(fixup -> lightsSymbol(fixup.module(), fixup.name()))
                .forEach(fixup -> lit.set(fixup.instruction()));
        object.info().symbols().stream()
                .filter(own -> lightsSymbol(object.name(), own.name()))
                .findFirst()
                .ifPresent(own -> object.relocations().stream()
                        .filter(relocation -> refersTo(object.code().get(relocation.instruction()), own))
                        .forEach(relocation -> lit.set(relocation.instruction())));
    }

    private static boolean refersTo(Instruction instruction, Symbol own) {
        long inside = instruction.number() - own.offset();
        int size = own.segment() == Segment.DATA ? own.declaration().type().size() : 1;
        return inside >= 0 && inside < size && segmentOf(instruction).equals(Optional.of(own.segment()));
    }

    private Optional<ObjectUnit> object(String unit) {
        return Optional.ofNullable(objects.get(Names.key(unit)));
    }
}
