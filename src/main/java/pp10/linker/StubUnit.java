package pp10.linker;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pp10.object.DebugData;
import pp10.object.Declaration;
import pp10.object.Import;
import pp10.object.ObjectUnit;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.object.Symbol;
import pp10.object.SymbolKind;
import pp10.object.UnitInfo;
import pp10.object.UnitKind;
import pp10.object.type.NamedType;
import pp10.object.type.Type;
import pp10.object.type.Types;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.source.Names;
import pp10.source.Position;

/**
 * What an executable holds in place of a shared module: a cell of the binding table for each name that is used, and
 * for each routine among them, a stub that jumps through its cell.
 */
final class StubUnit {

    private static final String TABLE = "binding_table";

    private StubUnit() {}

    /** {@code used} holds the key of every import that has a fixup. The result's imports are its part of the table. */
    static ObjectUnit of(UnitInfo module, Set<String> used) {
        List<Instruction> code = new ArrayList<>();
        List<Relocation> relocations = new ArrayList<>();
        List<Symbol> symbols = new ArrayList<>();
        List<Import> table = new ArrayList<>();
        Map<String, Type> cells = new LinkedHashMap<>();
        for (Symbol symbol : module.symbols()) {
            if (!used.contains(Names.key(module.name(), symbol.name()))) {
                continue;
            }
            if (symbol.segment() == Segment.CODE) {
                symbols.add(new Symbol(symbol.declaration(), code.size(), true, Position.NONE));
                relocations.add(new Relocation(code.size(), Segment.DATA));
                code.add(Instruction.of(Opcode.BND, table.size()));
            }
            table.add(new Import(module.name(), symbol.declaration(), Position.NONE, Position.NONE));
            cells.put(symbol.name(), Type.Basic.INTEGER);
        }
        if (!table.isEmpty() && !used.contains(Names.key(module.name(), TABLE))) {
            // As a record, so that a debugger shows each cell under its name.
            symbols.add(new Symbol(
                    new Declaration(TABLE, SymbolKind.VARIABLE, new Type.Rec(cells)), 0, false, Position.NONE));
        }
        Set<NamedType> needed = Types.namesIn(
                table.stream().map(entry -> entry.declaration().type()).toList());
        List<NamedType> types = module.types().stream().filter(needed::contains).toList();
        UnitInfo info = new UnitInfo(
                module.name(),
                UnitKind.MODULE,
                code.size(),
                table.size(),
                types,
                symbols,
                List.of(),
                List.of(),
                DebugData.NONE);
        return new ObjectUnit(info, code, table, List.of(), relocations);
    }
}
