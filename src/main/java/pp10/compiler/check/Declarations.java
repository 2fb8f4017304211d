package pp10.compiler.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import pp10.compiler.syntax.Decl;
import pp10.compiler.syntax.Name;
import pp10.compiler.syntax.Reporter;
import pp10.object.Scope;
import pp10.object.type.Type;
import pp10.object.type.Types;
import pp10.pcode.FrameLayout;
import pp10.source.Code;

/** Declares the names of a block, and gives variables their cells. */
final class Declarations {
    /** A routine whose body is still to be checked, with the heading that names its parameters. */
    record Pending(Definition definition, Decl.Routine syntax, Decl.Heading heading, Type.Routine type) {}

    private final Reporter reporter;
    private final Environment names;
    private final ExpressionChecker expressions;
    private final TypeResolver types;
    int dataSize;

    Declarations(Reporter reporter, Environment names, ExpressionChecker expressions, TypeResolver types) {
        this.reporter = reporter;
        this.names = names;
        this.expressions = expressions;
        this.types = types;
    }

    List<Pending> declare(List<Decl> declarations) {
        List<Pending> routines = new ArrayList<>();
        Map<String, Pending> forwards = new LinkedHashMap<>();
        types.startBlock(declarations);
        for (Decl declaration : declarations) {
            if (declaration instanceof Decl.Variables group) {
                variables(group);
            } else if (declaration instanceof Decl.Constant constant) {
                constant(constant);
            } else if (declaration instanceof Decl.TypeName type) {
                types.declare(type);
            } else if (declaration instanceof Decl.Routine routine) {
                String key = routine.heading().name().key();
                Pending announced = routine.body() == null ? null : forwards.remove(key);
                Pending pending = announced == null ? routine(routine) : complete(announced, routine);
                if (routine.body() != null) {
                    routines.add(pending);
                } else {
                    forwards.putIfAbsent(key, pending);
                }
            }
        }
        types.endBlock();
        for (Pending forward : forwards.values()) {
            Name name = forward.heading().name();
            if (!reporter.isCut() && !reporter.mayHaveLost(name)) {
                reporter.report(Code.UNDECLARED_NAME, name.span(), "check.forward-only", name.text());
            }
        }
        return routines;
    }

    private void constant(Decl.Constant constant) {
        Value value = constant.type() == null
                ? expressions.check(constant.value())
                : expressions.check(
                        constant.value(),
                        types.resolve(constant.type()),
                        "check.mismatch.assign",
                        constant.name().text());
        Value.Constant folded = expressions.folder.fold(value, constant.value().span());
        Definition definition = names.declare(constant.name(), Definition.Kind.CONSTANT, value.type(), constant.span());
        definition.constant = folded;
        definition.slash = expressions.folder.droppedFraction ? Operators.slashIn(value) : null;
        definition.broken |= folded == null;
    }

    private void variables(Decl.Variables group) {
        Type type = types.resolve(group.type());
        Frame frame = names.frame();
        for (Name name : group.names()) {
            Definition variable = names.declare(name, Definition.Kind.VARIABLE, type, group.span());
            int before = frame == null ? dataSize : frame.localCells;
            int after = Math.min(before + type.size(), Type.MAX_CELLS + 1);
            int room = Type.MAX_CELLS - (frame == null ? 0 : frame.argumentCells);
            if (before <= room && after > room) {
                reporter.report(
                        Code.TOO_LARGE,
                        name.span(),
                        frame == null ? "check.large-globals" : "check.large-frame",
                        name.text(),
                        Type.MAX_CELLS);
            }
            if (frame == null) {
                variable.offset = before;
                dataSize = after;
            } else {
                variable.offset = FrameLayout.FIRST_LOCAL + before;
                frame.localCells = after;
                frame.slots.add(new Scope.Slot(Scope.Role.LOCAL, name.text(), type, variable.offset));
            }
        }
    }

    private Pending routine(Decl.Routine routine) {
        Decl.Heading heading = routine.heading();
        Type.Routine type = types.heading(heading, null);
        Definition.Kind kind = heading.isFunction() ? Definition.Kind.FUNCTION : Definition.Kind.PROCEDURE;
        return new Pending(names.declare(heading.name(), kind, type, heading.span()), routine, heading, type);
    }

    /** Joins a body to its {@code forward} declaration. */
    private Pending complete(Pending announced, Decl.Routine routine) {
        Decl.Heading heading = routine.heading();
        Definition definition = announced.definition();
        names.refer(heading.name(), definition);
        Type.Routine type = types.heading(
                heading, Objects.requireNonNullElse(announced.type().result(), Type.Basic.UNKNOWN));
        boolean omitsParameters = heading.parameters().isEmpty();
        if (omitsParameters) {
            type = new Type.Routine(announced.type().parameters(), type.result());
        }
        if (!Types.same(type, announced.type()) && !definition.broken) {
            reporter.report(Code.TYPE_MISMATCH, heading.span(), "check.forward-differs", definition.name())
                    .note(definition.span(), "check.declared-as", definition.name(), announced.type());
            definition.broken = true;
        }
        definition.broken |= reporter.isDamaged(heading.span());
        return new Pending(definition, routine, omitsParameters ? announced.heading() : heading, type);
    }

    /** Declares a routine's parameters and result, in the frame that has just been opened for it. */
    void parameters(Pending routine, Frame frame) {
        long cells = frame.parent() == null ? 0 : 1;
        for (Type.Parameter parameter : routine.type().parameters()) {
            cells += parameter.size();
        }
        frame.argumentCells = (int) Math.min(cells, Type.MAX_CELLS + 1);
        int offset = FrameLayout.RETURN_ADDRESS - frame.argumentCells;
        Type resultType = routine.type().result();
        if (resultType != null) {
            Definition result = new Definition(
                    routine.heading().name(),
                    Definition.Kind.VARIABLE,
                    resultType,
                    routine.syntax().span());
            result.frame = frame;
            result.offset = offset - resultType.size();
            frame.result = result;
            frame.slots.add(
                    new Scope.Slot(Scope.Role.RESULT, routine.definition().name(), resultType, result.offset));
        }
        int index = 0;
        for (Decl.Parameters group : routine.heading().parameters()) {
            for (Name name : group.group().names()) {
                Type.Parameter parameter = routine.type().parameters().get(index++);
                Definition definition = names.declare(
                        name,
                        Definition.Kind.PARAMETER,
                        parameter.type(),
                        routine.syntax().heading().span());
                definition.broken |= reporter.isDamaged(routine.heading().span());
                definition.byReference = parameter.byReference();
                definition.offset = offset;
                frame.slots.add(new Scope.Slot(
                        parameter.byReference() ? Scope.Role.REFERENCE : Scope.Role.VALUE,
                        name.text(),
                        parameter.type(),
                        offset));
                offset += parameter.size();
            }
        }
    }
}
