package pp10.assembler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pp10.object.DataWord;
import pp10.object.DebugData;
import pp10.object.Fixup;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.pcode.OperandKind;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Names;

/** The second pass: with every label known, emits the code, and notes which operands the linker must patch. */
final class SecondPass {
    private final FirstPass first;
    private final boolean hasEveryLine;

    final List<Instruction> code = new ArrayList<>();
    final List<Relocation> relocations = new ArrayList<>();
    final List<Fixup> fixups = new ArrayList<>();
    final List<DebugData.Line> lines = new ArrayList<>();
    final List<DataWord> initialData = new ArrayList<>();

    /** The segment that each extern is taken to lie in, by its key. */
    final Map<String, Segment> externUses = new HashMap<>();

    SecondPass(FirstPass first) {
        this.first = first;
        hasEveryLine = first.errors.isEmpty();
        Map<String, Integer> indexes = new HashMap<>();
        first.labels.keySet().forEach(key -> indexes.put(key, indexes.size()));
        for (int i = 0; i < first.words.size() && !first.isFull(); i++) {
            try {
                initialise(first.words.get(i));
            } catch (DiagnosticException e) {
                first.errors.add(e.diagnostic());
            }
        }
        for (int i = 0; i < first.code.size() && !first.isFull(); i++) {
            FirstPass.Pending pending = first.code.get(i);
            if (lines.isEmpty() || lines.get(lines.size() - 1).line() != pending.line()) {
                lines.add(new DebugData.Line(i, pending.line()));
            }
            try {
                Message caption = emit(pending);
                Reference reference = pending.reference();
                int label = reference == null ? -1 : indexes.getOrDefault(Names.key(reference.name()), -1);
                first.steps.add(new Assembly.Step(pending.line(), label, caption));
            } catch (DiagnosticException e) {
                first.errors.add(e.diagnostic());
                code.add(pending.instruction());
            }
        }
    }

    static long sum(Label label, Reference reference) throws DiagnosticException {
        try {
            return Math.addExact(label.value(), reference.number());
        } catch (ArithmeticException e) {
            throw error(reference, Message.of("format.bad-number", reference));
        }
    }

    Label find(Reference reference) throws DiagnosticException {
        Label label = first.labels.get(Names.key(reference.name()));
        if (label != null) {
            return label;
        }
        Diagnostic error = Diagnostic.of(
                Code.UNDECLARED_NAME, reference.place(), Message.of("assembly.undeclared", reference.name()));
        Optional<String> nearest = Names.nearest(
                reference.name(),
                first.labels.values().stream().map(Label::name).toList());
        if (nearest.isPresent()) {
            error = error.withHint(Message.of("link.did-you-mean", nearest.get()))
                    .withFix(reference.place(), nearest.get());
        } else if (reference.name().contains(".")) {
            error = error.withHint(Message.of("assembly.add-extern", reference.name()));
        }
        throw new DiagnosticException(error);
    }

    /** The offset that a reference to one of this unit's labels names, which must be inside the unit. */
    int offsetOf(Label label, Reference reference) throws DiagnosticException {
        long offset = sum(label, reference);
        // A line that could not be read took no room, so its label may seem to mark nothing.
        int size = label.kind() == Label.Kind.CODE ? first.code.size() : first.dataSize;
        if (hasEveryLine && (offset < 0 || offset >= size)) {
            throw error(reference, Message.of("assembly.marks-nothing", reference));
        }
        return (int) offset;
    }

    private void initialise(FirstPass.Word word) throws DiagnosticException {
        Reference reference = word.value();
        long value = reference.number();
        if (!reference.name().isEmpty()) {
            Label label = find(reference);
            if (label.kind() != Label.Kind.CONSTANT) {
                throw error(
                        reference,
                        Message.of(
                                "assembly.wrong-operand",
                                Directive.WORD,
                                label.name(),
                                label.kind().label()));
            }
            value = sum(label, reference);
        }
        if (value != 0) {
            initialData.add(new DataWord(word.offset(), value));
        }
    }

    /** Adds one instruction to the code, and says how its operand was found. */
    private Message emit(FirstPass.Pending pending) throws DiagnosticException {
        int at = code.size();
        Opcode opcode = pending.instruction().opcode();
        Reference reference = pending.reference();
        if (reference == null || reference.name().isEmpty()) {
            code.add(reference == null ? pending.instruction() : Instruction.of(opcode, reference.number()));
            boolean isAbsolute = Segment.addressedBy(opcode).isPresent();
            return Message.of(isAbsolute ? "assembly.emit.absolute" : "assembly.emit.plain", at, code.get(at));
        }
        Label label = find(reference);
        Optional<Segment> wanted = Segment.addressedBy(opcode);
        if (label.kind() == Label.Kind.CONSTANT) {
            code.add(Instruction.of(opcode, constant(opcode, label, reference)));
            return Message.of("assembly.emit.constant", at, code.get(at), label.name(), label.value());
        }
        if (label.kind() == Label.Kind.EXTERN && wanted.isPresent() && reference.number() == 0) {
            leaveHole(opcode, label, reference, wanted.get());
            return Message.of("assembly.emit.hole", at, code.get(at), label.name());
        }
        if (label.kind() == Label.Kind.CODE && pending.instruction().isRelativeJump()) {
            int target = offsetOf(label, reference);
            code.add(Instruction.of(opcode, target - at));
            return Message.of("assembly.emit.relative", at, code.get(at), reference, target, target - at);
        }
        Optional<Segment> segment = label.segment();
        if (segment.isEmpty() || !(opcode == Opcode.LDI || segment.equals(wanted))) {
            throw error(
                    reference,
                    Message.of(
                            "assembly.wrong-operand",
                            opcode,
                            reference,
                            label.kind().label()));
        }
        code.add(Instruction.of(opcode, offsetOf(label, reference)));
        relocations.add(new Relocation(at, segment.get()));
        return Message.of(
                "assembly.emit.relocated",
                at,
                code.get(at),
                reference,
                label.kind().label());
    }

    private static long constant(Opcode opcode, Label label, Reference reference) throws DiagnosticException {
        long value = sum(label, reference);
        boolean isCount =
                opcode.operandKind() == OperandKind.COUNT || opcode.operandKind() == OperandKind.OPTIONAL_COUNT;
        if (isCount && (value < 0 || value > Integer.MAX_VALUE)) {
            throw error(reference, Message.of("format.out-of-range", value, 0, Integer.MAX_VALUE));
        }
        return value;
    }

    private void leaveHole(Opcode opcode, Label extern, Reference reference, Segment segment)
            throws DiagnosticException {
        String key = Names.key(extern.name());
        FirstPass.Typed typed = first.types.get(key);
        if (externUses.computeIfAbsent(
                        key, unused -> typed == null ? segment : typed.kind().segment())
                != segment) {
            throw error(reference, Message.of("assembly.two-kinds", extern.name()));
        }
        Operand.Hole hole = holeFor(extern);
        fixups.add(new Fixup(hole.module(), hole.name(), code.size()));
        code.add(new Instruction(opcode, hole));
    }

    static Operand.Hole holeFor(Label extern) {
        int dot = extern.name().indexOf('.');
        return new Operand.Hole(extern.name().substring(0, dot), extern.name().substring(dot + 1));
    }

    static DiagnosticException error(Reference reference, Message message) {
        return new DiagnosticException(Code.SYNTAX, reference.place(), message);
    }
}
