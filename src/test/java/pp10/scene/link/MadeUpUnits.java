package pp10.scene.link;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import pp10.linker.LinkInput;
import pp10.object.DebugData;
import pp10.object.Declaration;
import pp10.object.Fixup;
import pp10.object.Import;
import pp10.object.ObjectUnit;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.object.Symbol;
import pp10.object.SymbolKind;
import pp10.object.UnitInfo;
import pp10.object.UnitKind;
import pp10.object.type.Type;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.source.Position;

/** Objects of any number and size, full of relocations and fixups. They link, but are not meant to run. */
public final class MadeUpUnits {
    private static final List<Opcode> PLAIN = List.of(Opcode.LDV, Opcode.ADD, Opcode.STO, Opcode.LSS, Opcode.MUL);
    private static final Declaration TOTAL = new Declaration("total", SymbolKind.VARIABLE, Type.Basic.INTEGER);
    private static final Declaration UPDATE =
            new Declaration("update", SymbolKind.PROCEDURE, new Type.Routine(List.of(), null));

    private MadeUpUnits() {}

    /** The first is the program. Each has between half of {@code size} and {@code size} instructions. */
    public static List<LinkInput> of(long seed, int count, int size) {
        Random random = new Random(seed);
        return IntStream.range(0, count)
                .mapToObj(i ->
                        new LinkInput(name(i) + ".pp", unit(random, i, count, size - random.nextInt(size / 2 + 1))))
                .toList();
    }

    private static String name(int unit) {
        return unit == 0 ? "main" : "part" + unit;
    }

    private static ObjectUnit unit(Random random, int index, int count, int size) {
        int cells = 1 + random.nextInt(4);
        List<Symbol> symbols = new ArrayList<>();
        for (int cell = 0; cell < cells - 1; cell++) {
            Declaration hidden = new Declaration("v" + cell, SymbolKind.VARIABLE, Type.Basic.INTEGER);
            symbols.add(new Symbol(hidden, cell, false, Position.NONE));
        }
        symbols.add(new Symbol(TOTAL, cells - 1, true, Position.NONE));
        symbols.add(new Symbol(UPDATE, random.nextInt(size), true, Position.NONE));
        List<Instruction> code = new ArrayList<>();
        Set<Import> imports = new LinkedHashSet<>();
        List<Fixup> fixups = new ArrayList<>();
        List<Relocation> relocations = new ArrayList<>();
        for (int at = 0; at < size; at++) {
            int choice = random.nextInt(10);
            if (choice < 2) {
                code.add(
                        choice == 0
                                ? Instruction.of(Opcode.LDA, random.nextInt(cells))
                                : Instruction.of(Opcode.BZE, random.nextInt(size)));
                relocations.add(new Relocation(at, choice == 0 ? Segment.DATA : Segment.CODE));
            } else if (choice < 4 && count > 1) {
                String module = name((index + 1 + random.nextInt(Math.min(3, count - 1))) % count);
                Declaration wanted = choice == 2 ? TOTAL : UPDATE;
                code.add(new Instruction(
                        choice == 2 ? Opcode.LDA : Opcode.CAL, new Operand.Hole(module, wanted.name())));
                imports.add(new Import(module, wanted, Position.NONE, Position.NONE));
                fixups.add(new Fixup(module, wanted.name(), at));
            } else {
                code.add(
                        choice == 9
                                ? Instruction.of(Opcode.LDI, random.nextInt(100))
                                : Instruction.of(PLAIN.get(random.nextInt(PLAIN.size()))));
            }
        }
        UnitKind kind = index == 0 ? UnitKind.PROGRAM : UnitKind.MODULE;
        UnitInfo info =
                new UnitInfo(name(index), kind, size, cells, List.of(), symbols, List.of(), List.of(), DebugData.NONE);
        return new ObjectUnit(info, code, List.copyOf(imports), fixups, relocations);
    }
}
