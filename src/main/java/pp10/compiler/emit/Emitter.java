package pp10.compiler.emit;

import java.util.ArrayList;
import java.util.List;
import pp10.compiler.check.CheckedUnit;
import pp10.compiler.check.Definition;
import pp10.compiler.check.Routine;
import pp10.compiler.syntax.Name;
import pp10.compiler.syntax.Stmt;
import pp10.compiler.syntax.Unit;
import pp10.object.DebugData;
import pp10.object.Import;
import pp10.object.ObjectUnit;
import pp10.object.Symbol;
import pp10.object.UnitInfo;
import pp10.pcode.Opcode;
import pp10.source.Position;
import pp10.source.SourceText;
import pp10.source.Span;

/** Emits a unit's code, and puts it into an object with the tables that the linker and the debugger need. */
public final class Emitter {
    private final SourceText source;
    private final CheckedUnit unit;
    private final CodeBuffer code;
    private final ValueEmitter values;
    private final ActionEmitter actions;

    private Emitter(SourceText source, CheckedUnit unit) {
        this.source = source;
        this.unit = unit;
        this.code = new CodeBuffer(source);
        this.values = new ValueEmitter(code);
        this.actions = new ActionEmitter(code, values, unit.syntax().name().text());
    }

    /** The unit must be free of errors. */
    public static ObjectUnit emit(SourceText source, CheckedUnit unit) {
        Emitter emitter = new Emitter(source, unit);
        emitter.emitCode();
        return emitter.object();
    }

    private void emitCode() {
        Stmt.Block body = unit.syntax().body();
        CodeBuffer.Label start = new CodeBuffer.Label();
        if (body != null && !unit.routines().isEmpty()) {
            code.atStartOf(body.span());
            code.jump(Opcode.BRN, start);
        }
        for (Routine routine : unit.routines()) {
            actions.routine(routine);
        }
        if (body != null) {
            code.place(start);
            actions.emit(unit.body());
            code.atEndOf(body.span());
            code.add(Opcode.HLT);
        }
        code.patchJumps();
    }

    private ObjectUnit object() {
        Name name = unit.syntax().name();
        DebugData debug = new DebugData(source.fileName(), position(name.span()), code.lines, actions.scopes);
        // With no error, the imports are the first definitions, in the order of their lines.
        List<Import> imports = new ArrayList<>();
        for (Unit.ImportLine line : unit.syntax().imports()) {
            Position module = position(line.module().span());
            for (Unit.Item item : line.items()) {
                imports.add(new Import(
                        line.module().text(),
                        unit.definitions().get(imports.size()).declaration(),
                        module,
                        position(item.name().span())));
            }
        }
        List<Symbol> symbols = new ArrayList<>();
        for (Definition definition :
                unit.definitions().subList(imports.size(), unit.definitions().size())) {
            if (definition.isTopLevel() && (definition.isVariable() || definition.isRoutine())) {
                int offset = definition.isVariable()
                        ? definition.offset()
                        : values.entry(definition).address();
                symbols.add(new Symbol(
                        definition.declaration(), offset, definition.isExported(), position(definition.span())));
            }
        }
        UnitInfo info = new UnitInfo(
                name.text(),
                unit.syntax().kind(),
                code.size(),
                unit.dataSize(),
                unit.types(),
                symbols,
                actions.routines,
                List.of(),
                debug);
        return new ObjectUnit(info, code.instructions, imports, code.fixups, code.relocations);
    }

    private Position position(Span span) {
        return source.position(span.start());
    }
}
