package pp10.object;

import java.util.List;
import pp10.pcode.Instruction;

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

    public boolean isProgram() {
        return info.kind() == UnitKind.PROGRAM;
    }
}
