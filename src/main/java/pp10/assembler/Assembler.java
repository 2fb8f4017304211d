package pp10.assembler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pp10.object.DebugData;
import pp10.object.Declaration;
import pp10.object.Import;
import pp10.object.ObjectUnit;
import pp10.object.Segment;
import pp10.object.Symbol;
import pp10.object.SymbolKind;
import pp10.object.UnitHeader;
import pp10.object.UnitInfo;
import pp10.object.UnitKind;
import pp10.object.format.Words;
import pp10.object.type.Type;
import pp10.pcode.Operand;
import pp10.source.Code;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.Position;
import pp10.source.SourceText;

/** Runs the two passes, and puts what they found into an object like the compiler's. */
public final class Assembler {
    private final FirstPass first;
    private final SecondPass second;

    private Assembler(SourceText source) {
        first = new FirstPass(source);
        second = new SecondPass(first);
    }

    public static Assembly assemble(SourceText source) {
        return new Assembler(source).finish();
    }

    /** The header of a file, read without assembling it. */
    public static Optional<UnitHeader> header(SourceText source) {
        for (int line = 1; line <= source.lineCount(); line++) {
            Words words = new Words(source, line, Code.SYNTAX);
            boolean isProgram = words.accept(Directive.PROGRAM.toString());
            if (isProgram || words.accept(Directive.MODULE.toString())) {
                return Optional.of(new UnitHeader(isProgram ? UnitKind.PROGRAM : UnitKind.MODULE, words.nameOr("")));
            }
        }
        return Optional.empty();
    }

    private Assembly finish() {
        Set<String> exported = checkExports();
        checkTypes();
        List<Symbol> symbols = new ArrayList<>();
        List<Import> imports = new ArrayList<>();
        first.labels.forEach((key, label) -> {
            if (label.kind() == Label.Kind.EXTERN) {
                imports.add(importOf(key, label));
            } else if (label.segment().isPresent()
                    && label.value() < sizeOf(label.segment().get())) {
                Declaration declaration =
                        declare(key, label.name(), label.segment().get());
                symbols.add(new Symbol(
                        declaration,
                        (int) label.value(),
                        exported.contains(key),
                        label.place().position()));
            }
        });
        Reference name = first.unitName;
        ObjectUnit unit = null;
        if (name != null && first.errors.isEmpty() && first.kind == UnitKind.PROGRAM && second.code.isEmpty()) {
            first.errors.add(
                    SecondPass.error(name, Message.of("assembly.empty-program")).diagnostic());
        } else if (name != null && first.errors.isEmpty()) {
            DebugData debug =
                    new DebugData(first.source.fileName(), name.place().position(), second.lines, List.of());
            UnitInfo info = new UnitInfo(
                    name.name(),
                    first.kind,
                    second.code.size(),
                    first.dataSize,
                    List.of(),
                    symbols,
                    List.of(),
                    second.initialData,
                    debug);
            unit = new ObjectUnit(info, second.code, imports, second.fixups, second.relocations);
        }
        first.errors.sort(Comparator.comparingInt(
                error -> Objects.requireNonNull(error.place()).line()));
        List<String> modules = imports.stream().map(Import::module).distinct().toList();
        return new Assembly(unit, modules, first.errors, List.copyOf(first.labels.values()), first.steps);
    }

    private Set<String> checkExports() {
        Set<String> exported = new HashSet<>();
        for (int i = 0; i < first.exports.size() && !first.isFull(); i++) {
            Reference name = first.exports.get(i);
            try {
                Label label = second.find(name);
                if (label.segment().isEmpty()) {
                    throw SecondPass.error(
                            name,
                            Message.of(
                                    "assembly.wrong-operand",
                                    Directive.GLOBL,
                                    name,
                                    label.kind().label()));
                }
                second.offsetOf(label, name);
                exported.add(Names.key(name.name()));
            } catch (DiagnosticException e) {
                first.errors.add(e.diagnostic());
            }
        }
        return exported;
    }

    private void checkTypes() {
        try {
            first.typeReader.finish();
            for (FirstPass.Typed typed : first.types.values()) {
                Reference name = typed.name();
                Label label = second.find(name);
                Segment segment = typed.kind().segment();
                if (label.kind() != Label.Kind.EXTERN && !label.segment().equals(Optional.of(segment))) {
                    throw SecondPass.error(
                            name,
                            Message.of(
                                    "assembly.wrong-type",
                                    name,
                                    label.kind().label(),
                                    typed.kind().label()));
                }
                if (label.kind() != Label.Kind.EXTERN
                        && label.value() + typed.type().size() > sizeOf(segment)) {
                    throw SecondPass.error(
                            name,
                            Message.of("format.symbol-outside", name, label.value(), segment.label(), sizeOf(segment)));
                }
            }
        } catch (DiagnosticException e) {
            first.errors.add(e.diagnostic());
        }
    }

    private Import importOf(String key, Label extern) {
        Operand.Hole hole = SecondPass.holeFor(extern);
        Position module = extern.place().position();
        Position name =
                new Position(module.line(), module.column() + hole.module().length() + 1);
        return new Import(hole.module(), declare(key, hole.name(), second.externUses.get(key)), module, name);
    }

    /** With no {@code .type} line, a name has only the kind that its segment gives it. */
    private Declaration declare(String key, String name, @Nullable Segment segment) {
        FirstPass.Typed typed = first.types.get(key);
        if (typed != null) {
            return new Declaration(name, typed.kind(), typed.type());
        }
        SymbolKind kind = segment == null
                ? SymbolKind.UNKNOWN
                : segment == Segment.DATA ? SymbolKind.VARIABLE : SymbolKind.PROCEDURE;
        return new Declaration(name, kind, Type.Basic.UNKNOWN);
    }

    private int sizeOf(Segment segment) {
        return segment == Segment.CODE ? first.code.size() : first.dataSize;
    }
}
