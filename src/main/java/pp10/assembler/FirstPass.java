package pp10.assembler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.object.Segment;
import pp10.object.SymbolKind;
import pp10.object.UnitKind;
import pp10.object.format.InstructionReader;
import pp10.object.format.TypeReader;
import pp10.object.format.Words;
import pp10.object.type.Type;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.Place;
import pp10.source.SourceText;

/** The first pass: reads every line, counts addresses, and so gives each label its value. It emits no code. */
final class FirstPass {
    private static final int MAX_ERRORS = 100;

    private static final List<String> PSEUDO_NAMES =
            Stream.of(Pseudo.values()).map(Pseudo::name).toList();

    /** An instruction that is whole already, or whose operand is {@code reference}. */
    record Pending(
            int line, Instruction instruction, @Nullable Reference reference) {}

    /** A word of initial data. */
    record Word(int offset, Reference value) {}

    /** What a {@code .type} line says of a name. */
    record Typed(Reference name, SymbolKind kind, Type type) {}

    final SourceText source;
    final Map<String, Label> labels = new LinkedHashMap<>();
    final List<Pending> code = new ArrayList<>();
    final List<Word> words = new ArrayList<>();
    final List<Reference> exports = new ArrayList<>();
    final Map<String, Typed> types = new LinkedHashMap<>();
    final List<Diagnostic> errors = new ArrayList<>();
    final List<Assembly.Step> steps = new ArrayList<>();
    final TypeReader typeReader = new TypeReader();

    UnitKind kind = UnitKind.MODULE;

    @Nullable
    Reference unitName;

    int dataSize;
    private Segment segment = Segment.CODE;

    FirstPass(SourceText source) {
        this.source = source;
        for (int line = 1; line <= source.lineCount() && !isFull(); line++) {
            Words text = new Words(source, line, Code.SYNTAX);
            try {
                readLine(text);
                text.end();
            } catch (DiagnosticException e) {
                errors.add(e.diagnostic());
            }
        }
        if (unitName == null && errors.isEmpty()) {
            errors.add(Diagnostic.of(Code.SYNTAX, Place.ofLine(source.name(), 1), Message.of("assembly.no-header")));
        }
    }

    /** Past this many errors, the file is not assembly at all. */
    boolean isFull() {
        return errors.size() >= MAX_ERRORS;
    }

    /** {@code { LABEL : } [ DIRECTIVE | INSTRUCTION ]}. */
    private void readLine(Words text) throws DiagnosticException {
        while (text.atName()) {
            Reference word = new Reference(text.name(), 0, text.place());
            if (!text.accept(":")) {
                if (!text.atSign('.')
                        || Opcode.named(word.name()).isPresent()
                        || Pseudo.named(word.name()).isPresent()) {
                    instruction(word.name(), text);
                    return;
                }
                errors.add(text.error(Message.of("assembly.label-needs-colon", word.name()))
                        .diagnostic());
            }
            boolean isCode = segment == Segment.CODE;
            define(word, isCode ? Label.Kind.CODE : Label.Kind.DATA, isCode ? code.size() : dataSize);
        }
        if (text.accept(".")) {
            directive(text);
        } else if (!text.atEnd()) {
            throw text.expected(Message.of("format.an-instruction"));
        }
    }

    private void instruction(String name, Words text) throws DiagnosticException {
        Optional<Pseudo> pseudo = Pseudo.named(name);
        Opcode opcode = pseudo.isPresent() ? Opcode.LDA : InstructionReader.opcode(name, PSEUDO_NAMES, text);
        require(Segment.CODE, name, text);
        if (pseudo.isEmpty() || pseudo.get().takesOperand()) {
            boolean isWhole = switch (opcode.operandKind()) {
                case NONE, REAL, RANGE, TEXT -> true;
                case COUNT, OPTIONAL_COUNT -> !text.atName();
                case NUMBER, CODE_ADDRESS, DATA_ADDRESS -> false;
            };
            code.add(
                    isWhole
                            ? new Pending(text.line(), InstructionReader.withOperand(opcode, text), null)
                            : new Pending(text.line(), Instruction.of(opcode), Reference.read(text)));
        }
        pseudo.ifPresent(found -> found.rest().forEach(next -> code.add(new Pending(text.line(), next, null))));
    }

    private void directive(Words text) throws DiagnosticException {
        Directive directive = Stream.of(Directive.values())
                .filter(candidate -> text.accept(candidate.name()))
                .findFirst()
                .orElseThrow(() -> text.expected(List.of(Directive.values())));
        switch (directive) {
            case PROGRAM, MODULE -> header(directive == Directive.PROGRAM ? UnitKind.PROGRAM : UnitKind.MODULE, text);
            case DATA -> segment = Segment.DATA;
            case TEXT -> segment = Segment.CODE;
            case TYPE -> type(text);
            case EQV -> {
                Reference name = new Reference(text.name(), 0, text.place());
                text.accept(",");
                try {
                    define(name, Label.Kind.CONSTANT, constant(text));
                } catch (DiagnosticException e) {
                    standIn(name);
                    throw e;
                }
            }
            case SPACE -> {
                require(Segment.DATA, directive, text);
                reserve(constant(text), text);
            }
            case EXTERN, GLOBL, WORD -> {
                do {
                    listItem(directive, text);
                } while (text.accept(","));
            }
        }
    }

    private void listItem(Directive directive, Words text) throws DiagnosticException {
        if (directive == Directive.WORD) {
            require(Segment.DATA, directive, text);
            words.add(new Word(dataSize, Reference.read(text)));
            reserve(1, text);
            return;
        }
        Reference name = Reference.name(text);
        if (directive == Directive.GLOBL) {
            exports.add(name);
        } else if (name.name().contains(".")) {
            define(name, Label.Kind.EXTERN, 0);
        } else {
            standIn(name);
            throw text.error(Message.of("assembly.extern-needs-module", name.name()));
        }
    }

    private void header(UnitKind found, Words text) throws DiagnosticException {
        if (unitName != null) {
            throw text.error(Message.of("assembly.second-header"));
        }
        kind = found;
        unitName = new Reference(text.name(), 0, text.place());
    }

    /** {@code .type NAME , (TYPE | procedure [PARAMETERS] | function [PARAMETERS] : TYPE)}. */
    private void type(Words text) throws DiagnosticException {
        Reference name = Reference.name(text);
        text.accept(",");
        SymbolKind stated = TypeReader.kind(text);
        if (stated != SymbolKind.UNKNOWN && text.atName()) {
            // A heading copied whole from a source repeats the name.
            text.name();
        }
        Typed typed = stated == SymbolKind.UNKNOWN
                ? new Typed(name, SymbolKind.VARIABLE, typeReader.type(text))
                : new Typed(name, stated, typeReader.typeOf(stated, text));
        Typed earlier = types.putIfAbsent(Names.key(name.name()), typed);
        if (earlier != null) {
            errors.add(duplicate(name, earlier.name().place()));
        }
    }

    /** A number, or a constant from further up: later ones are not known yet, and addresses depend on this one. */
    private long constant(Words text) throws DiagnosticException {
        Reference reference = Reference.read(text);
        if (reference.name().isEmpty()) {
            return reference.number();
        }
        Label label = labels.get(Names.key(reference.name()));
        if (label == null || label.kind() != Label.Kind.CONSTANT) {
            throw new DiagnosticException(
                    Code.UNDECLARED_NAME, reference.place(), Message.of("assembly.not-yet-constant", reference.name()));
        }
        return SecondPass.sum(label, reference);
    }

    private void reserve(long cells, Words text) throws DiagnosticException {
        if (cells < 0) {
            throw text.error(Message.of("format.out-of-range", cells, 0, Type.MAX_CELLS));
        }
        if (cells > Type.MAX_CELLS - dataSize) {
            throw new DiagnosticException(
                    Code.TOO_LARGE, text.place(), Message.of("assembly.too-much-data", Type.MAX_CELLS));
        }
        dataSize += (int) cells;
    }

    /** Goes on in the right section, so that one missing line draws one error. */
    private void require(Segment wanted, Object what, Words text) {
        if (segment != wanted) {
            Directive missing = wanted == Segment.CODE ? Directive.TEXT : Directive.DATA;
            errors.add(text.error(Message.of("assembly.wrong-section", what, missing))
                    .diagnostic());
            segment = wanted;
        }
    }

    private void define(Reference name, Label.Kind labelKind, long value) {
        Label earlier =
                labels.putIfAbsent(Names.key(name.name()), new Label(name.name(), labelKind, value, name.place()));
        if (earlier != null) {
            errors.add(duplicate(name, earlier.place()));
            return;
        }
        Message caption = Message.of("assembly.define." + labelKind.name(), name.name(), value);
        steps.add(new Assembly.Step(name.place().line(), labels.size() - 1, caption));
    }

    /** A name whose line is wrong is kept as a constant, which any operand may be, so that its uses draw no error. */
    private void standIn(Reference name) {
        labels.putIfAbsent(Names.key(name.name()), new Label(name.name(), Label.Kind.CONSTANT, 0, name.place()));
    }

    private static Diagnostic duplicate(Reference name, Place first) {
        return Diagnostic.of(Code.DUPLICATE_NAME, name.place(), Message.of("format.twice", name.name()))
                .withNote(first, Message.of("assembly.first-here"));
    }
}
