package pp10.object.format;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pp10.object.DebugData;
import pp10.object.Executable;
import pp10.object.Fixup;
import pp10.object.Format;
import pp10.object.Import;
import pp10.object.ObjectFile;
import pp10.object.ObjectUnit;
import pp10.object.PlacedUnit;
import pp10.object.Relocation;
import pp10.object.Scope;
import pp10.object.Segment;
import pp10.object.SharedLinks;
import pp10.object.Symbol;
import pp10.object.UnitInfo;
import pp10.pcode.Instruction;
import pp10.pcode.Operand;
import pp10.source.Position;

/** Writes objects, libraries and executables. The same value always gives the same text. */
public final class FormatWriter {
    private static final int NUMBERS_PER_LINE = 16;

    /** With its share of the tables and the debug data. */
    private static final int USUAL_BYTES_PER_INSTRUCTION = 20;

    private final StringBuilder out = new StringBuilder();

    private FormatWriter(Format format) {
        line(format.firstWord() + " " + Format.VERSION);
    }

    public static String text(ObjectFile file) {
        FormatWriter writer = new FormatWriter(file.format());
        if (file.format() != Format.OBJECT) {
            file.units().forEach(unit -> writer.line("member " + unit.name()));
        }
        for (ObjectUnit unit : file.units()) {
            writer.header(unit.info());
            writer.declarations(unit.info(), unit.imports());
            writer.code(unit.code(), unit.relocations(), unit.fixups());
            writer.debugData(unit.info().debug());
        }
        return writer.end();
    }

    public static String text(Executable executable) {
        FormatWriter writer = new FormatWriter(Format.EXECUTABLE);
        SharedLinks shared = executable.shared();
        writer.line("size code " + executable.code().size() + " data " + executable.dataSize());
        shared.libraries().forEach(library -> writer.line("needs " + quoted(library)));
        if (shared.bindNow()) {
            writer.line("bind-now");
        }
        writer.code(executable.code(), executable.relocations(), shared.fixups());
        Map<Integer, List<Import>> tables = new HashMap<>();
        shared.stubs().forEach(stubs -> tables.put(stubs.unit(), stubs.table()));
        for (int i = 0; i < executable.units().size(); i++) {
            PlacedUnit unit = executable.units().get(i);
            writer.header(unit.info());
            writer.line("base code " + unit.codeBase() + " data " + unit.dataBase());
            writer.declarations(unit.info(), tables.getOrDefault(i, List.of()));
            writer.debugData(unit.info().debug());
        }
        return writer.end();
    }

    static String keyword(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private void header(UnitInfo unit) {
        blankLine();
        line(keyword(unit.kind()) + " " + unit.name() + " code " + unit.codeSize() + " data " + unit.dataSize()
                + at(unit.debug().header()));
    }

    private void declarations(UnitInfo unit, List<Import> imports) {
        unit.types().forEach(type -> line("type " + type.name() + " = " + type.definition()));
        for (Symbol symbol : unit.symbols()) {
            line((symbol.exported() ? "export " : "private ") + symbol.offset() + " " + symbol.declaration()
                    + at(symbol.position()));
        }
        for (Import imported : imports) {
            String positions = imported.position().isKnown()
                    ? " @ " + text(imported.modulePosition()) + " " + text(imported.position())
                    : "";
            line("import " + imported.module() + " " + imported.declaration() + positions);
        }
        unit.routines().forEach(routine -> line("routine " + routine.start() + " " + routine.end()));
        unit.initialData().forEach(word -> line("word " + word.offset() + " " + word.value()));
    }

    private void code(List<Instruction> code, List<Relocation> relocations, List<Fixup> fixups) {
        BitSet absolute = new BitSet();
        out.ensureCapacity(out.length() + USUAL_BYTES_PER_INSTRUCTION * code.size());
        blankLine();
        for (int i = 0; i < code.size(); i++) {
            Instruction instruction = code.get(i);
            instruction.appendTo(out.append(i).append(' ')).append('\n');
            if (!instruction.isHole()
                    && Segment.addressedBy(instruction.opcode()).isPresent()) {
                absolute.set(i);
            }
        }
        blankLine();
        for (Segment segment : List.of(Segment.DATA, Segment.CODE)) {
            BitSet relocated = new BitSet();
            for (Relocation relocation : relocations) {
                if (relocation.segment() == segment) {
                    relocated.set(relocation.instruction());
                }
            }
            numbers("relocate " + keyword(segment), relocated);
            absolute.andNot(relocated);
        }
        numbers("absolute", absolute);
        fixups.forEach(fixup -> line("fixup " + fixup.module() + " " + fixup.name() + " " + fixup.instruction()));
    }

    private void numbers(String opening, BitSet numbers) {
        int next = numbers.nextSetBit(0);
        while (next >= 0) {
            out.append(opening);
            for (int count = 0; next >= 0 && count < NUMBERS_PER_LINE; count++) {
                out.append(' ').append(next);
                next = numbers.nextSetBit(next + 1);
            }
            out.append('\n');
        }
    }

    private void debugData(DebugData debug) {
        blankLine();
        if (!debug.source().isEmpty()) {
            line("source " + quoted(debug.source()));
        }
        for (DebugData.Line entry : debug.lines()) {
            out.append("line ")
                    .append(entry.line())
                    .append(" from ")
                    .append(entry.instruction())
                    .append('\n');
        }
        for (Scope scope : debug.scopes()) {
            String parent = scope.parent() == Scope.TOP ? "" : " in " + scope.parent();
            line("scope " + keyword(scope.kind()) + " " + scope.name() + " "
                    + scope.code().start() + " " + scope.code().end() + parent);
            for (Scope.Slot slot : scope.slots()) {
                line("  slot " + slot.offset() + " " + keyword(slot.role()) + " " + slot.name() + ": " + slot.type());
            }
        }
    }

    private String end() {
        blankLine();
        line("end");
        return out.toString();
    }

    private void line(String text) {
        out.append(text).append('\n');
    }

    private void blankLine() {
        if (out.charAt(out.length() - 2) != '\n') {
            out.append('\n');
        }
    }

    private static String at(Position position) {
        return position.isKnown() ? " @ " + text(position) : "";
    }

    private static String text(Position position) {
        return position.line() + ":" + position.column();
    }

    /** A file's name can hold a line end, which the format cannot. */
    private static String quoted(String fileName) {
        return new Operand.Text(fileName.replace('\n', '?').replace('\r', '?')).toString();
    }
}
