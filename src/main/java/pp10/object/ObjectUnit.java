package pp10.object;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pp10.object.type.NamedType;
import pp10.object.type.Types;
import pp10.pcode.Instruction;
import pp10.source.Position;

/**
 * One unit, compiled alone. An instruction has a hole for its operand exactly when it has a fixup. Fixups and
 * relocations are in the order of their instructions, and imports in the order of the source.
 */
public record ObjectUnit(
        UnitInfo info, List<Instruction> code, List<Import> imports, List<Fixup> fixups, List<Relocation> relocations) {

    public ObjectUnit {
        code = List.copyOf(code);
        imports = List.copyOf(imports);
        fixups = List.copyOf(fixups);
        relocations = List.copyOf(relocations);
    }

    public String name() {
        return info.name();
    }

    /** In the order of the imports. */
    public List<String> importedModules() {
        return imports.stream().map(Import::module).distinct().toList();
    }

    /** This unit with no debug data: no lines, positions, scopes or private names. */
    public ObjectUnit stripped() {
        List<Symbol> exports = info.symbols().stream()
                .filter(Symbol::exported)
                .map(symbol -> new Symbol(symbol.declaration(), symbol.offset(), true, Position.NONE))
                .toList();
        List<Import> bare = imports.stream()
                .map(imported -> new Import(imported.module(), imported.declaration(), Position.NONE, Position.NONE))
                .toList();
        Set<NamedType> needed = Types.namesIn(Stream.concat(
                        exports.stream().map(Symbol::declaration), bare.stream().map(Import::declaration))
                .map(Declaration::type)
                .toList());
        List<NamedType> types = info.types().stream().filter(needed::contains).toList();
        UnitInfo strippedInfo = new UnitInfo(
                info.name(),
                info.kind(),
                info.codeSize(),
                info.dataSize(),
                types,
                exports,
                info.routines(),
                info.initialData(),
                DebugData.NONE);
        return new ObjectUnit(strippedInfo, code, bare, fixups, relocations);
    }

    public boolean isProgram() {
        return info.kind() == UnitKind.PROGRAM;
    }
}
