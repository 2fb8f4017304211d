package pp10.assembler;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.object.DataWord;
import pp10.object.DebugData;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.object.UnitInfo;
import pp10.object.UnitKind;
import pp10.object.format.InstructionReader;
import pp10.object.format.Words;
import pp10.object.type.Type;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.OperandKind;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Place;
import pp10.source.Position;
import pp10.source.SourceText;

/**
 * A plain listing, as the course's own interpreters read it: one instruction a line, with absolute targets from 0.
 *
 * @param executable null if there is an error
 */
public record Listing(@Nullable Executable executable, List<Diagnostic> diagnostics) {
    private static final int MAX_ERRORS = 20;

    public static Listing read(SourceText source) {
        List<Instruction> code = new ArrayList<>();
        List<DebugData.Line> lines = new ArrayList<>();
        List<Diagnostic> errors = new ArrayList<>();
        for (int line = 1; line <= source.lineCount() && errors.size() < MAX_ERRORS; line++) {
            Words words = new Words(source, line, Code.SYNTAX);
            if (words.atEnd()) {
                continue;
            }
            lines.add(new DebugData.Line(lines.size(), line));
            try {
                code.add(instruction(words, lines.size() - 1));
            } catch (DiagnosticException e) {
                errors.add(e.diagnostic());
                // A wrong scheme of numbers or opcodes would be wrong on every line.
                if (e.diagnostic().code() == Code.UNSUPPORTED
                        || e.diagnostic().message().key().equals("format.wrong-index")) {
                    break;
                }
            }
        }
        if (lines.isEmpty()) {
            errors.add(
                    Diagnostic.of(Code.SYNTAX, Place.ofLine(source.name(), 1), Message.of("assembly.empty-listing")));
        }
        return errors.isEmpty() ? withGlobals(source, code, lines) : new Listing(null, errors);
    }

    /** Whether the first line that says anything has an instruction's name, after its index if it has one. */
    public static boolean opensWithInstruction(SourceText source) {
        return Words.firstLine(source)
                .flatMap(words -> Stream.of(source.line(words.line()).split("\\P{L}+", 3))
                        .filter(word -> !word.isEmpty())
                        .findFirst())
                .flatMap(Opcode::named)
                .isPresent();
    }

    /** Initial data is written as stores after the opening {@code INT}, so the code that follows moves up. */
    public static String text(Executable executable) {
        List<Instruction> stores = new ArrayList<>();
        for (PlacedUnit unit : executable.units()) {
            for (DataWord word : unit.info().initialData()) {
                stores.add(Instruction.of(Opcode.LDA, unit.dataBase() + word.offset()));
                stores.add(Instruction.of(Opcode.LDI, word.value()));
                stores.add(Instruction.of(Opcode.STO));
            }
        }
        BitSet pushesCodeAddress = new BitSet();
        executable.relocations().stream()
                .filter(relocation -> relocation.segment() == Segment.CODE)
                .forEach(relocation -> pushesCodeAddress.set(relocation.instruction()));
        StringBuilder out = new StringBuilder().append(executable.code().get(0)).append('\n');
        stores.forEach(store -> out.append(store).append('\n'));
        for (int i = 1; i < executable.code().size(); i++) {
            Instruction instruction = executable.code().get(i);
            boolean isTarget =
                    pushesCodeAddress.get(i) || instruction.opcode().operandKind() == OperandKind.CODE_ADDRESS;
            boolean moves = isTarget && instruction.number() > 0;
            out.append(moves ? Instruction.of(instruction.opcode(), instruction.number() + stores.size()) : instruction)
                    .append('\n');
        }
        return out.toString();
    }

    /** {@code [INDEX [:]] OPCODE [OPERAND]}. */
    private static Instruction instruction(Words words, int index) throws DiagnosticException {
        if (words.atNumber()) {
            long number = words.number();
            Place place = words.place();
            boolean isIndex = words.accept(":");
            if (words.atNumber() || (!isIndex && (words.atEnd() || words.accept(",")))) {
                throw new DiagnosticException(Code.UNSUPPORTED, place, Message.of("assembly.numeric-opcodes"));
            }
            if (number != index) {
                throw new DiagnosticException(Code.SYNTAX, place, Message.of("format.wrong-index", number, index));
            }
        }
        Opcode opcode = opcode(words);
        if (opcode.operandKind() == OperandKind.CODE_ADDRESS && words.atName()) {
            throw label(words.name(), words);
        }
        Instruction instruction = InstructionReader.withOperand(opcode, words);
        words.end();
        return instruction;
    }

    private static Opcode opcode(Words words) throws DiagnosticException {
        if (!words.atName()) {
            return InstructionReader.opcode(words);
        }
        String name = words.name();
        if (words.atSign(':') && Opcode.named(name).isEmpty()) {
            throw label(name, words);
        }
        return InstructionReader.opcode(name, List.of(), words);
    }

    private static DiagnosticException label(String name, Words words) {
        return words.error(Message.of("assembly.label-in-listing", name));
    }

    /** The globals are the cells of the opening {@code INT}. */
    private static Listing withGlobals(SourceText source, List<Instruction> code, List<DebugData.Line> lines) {
        boolean opensWithInt = code.get(0).opcode() == Opcode.INT;
        long cells = opensWithInt ? Math.max(0, code.get(0).number()) : 0;
        Place opening = Place.ofLine(source.name(), lines.get(0).line());
        if (cells > Type.MAX_CELLS) {
            return new Listing(
                    null,
                    List.of(Diagnostic.of(
                            Code.TOO_LARGE, opening, Message.of("assembly.too-much-data", Type.MAX_CELLS))));
        }
        List<Diagnostic> warnings = new ArrayList<>();
        int use = opensWithInt && cells < Type.MAX_CELLS ? code.indexOf(Instruction.of(Opcode.LDA, cells)) : -1;
        if (use >= 0) {
            warnings.add(Diagnostic.of(Code.SHORT_INT, opening, Message.of("assembly.short-int", cells, cells + 1))
                    .withNote(
                            Place.ofLine(source.name(), lines.get(use).line()),
                            Message.of("assembly.short-int-use", cells)));
            code.set(0, Instruction.of(Opcode.INT, ++cells));
        }
        DebugData debug = new DebugData(source.fileName(), Position.NONE, lines, List.of());
        UnitInfo info = new UnitInfo(
                "listing",
                UnitKind.PROGRAM,
                code.size(),
                (int) cells,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                debug);
        return new Listing(
                new Executable(code, info.dataSize(), relocations(code, info), List.of(new PlacedUnit(info, 0, 0))),
                warnings);
    }

    /** A listing has no table of relocations, but its opcodes say which operands are addresses. */
    private static List<Relocation> relocations(List<Instruction> code, UnitInfo info) {
        List<Relocation> relocations = new ArrayList<>();
        for (int i = 0; i < code.size(); i++) {
            Optional<Segment> segment = Segment.addressedBy(code.get(i).opcode());
            if (segment.isPresent() && code.get(i).number() >= 0 && code.get(i).number() < info.size(segment.get())) {
                relocations.add(new Relocation(i, segment.get()));
            }
        }
        return relocations;
    }
}
