package pp10.compiler.emit;

import java.util.ArrayList;
import java.util.List;
import pp10.compiler.check.Action;
import pp10.compiler.check.Definition;
import pp10.compiler.check.Frame;
import pp10.compiler.check.Routine;
import pp10.compiler.check.Value;
import pp10.compiler.emit.CodeBuffer.Label;
import pp10.object.CodeRange;
import pp10.object.Scope;
import pp10.object.type.Type;
import pp10.pcode.Opcode;
import pp10.source.Span;

/** Emits routines and statements, and notes the scopes that they make. */
final class ActionEmitter {
    private final CodeBuffer code;
    private final ValueEmitter values;
    private final BuiltinEmitter builtins;
    private int scope = Scope.TOP;
    private String owner;

    final List<Scope> scopes = new ArrayList<>();
    final List<CodeRange> routines = new ArrayList<>();

    ActionEmitter(CodeBuffer code, ValueEmitter values, String unitName) {
        this.code = code;
        this.values = values;
        this.builtins = new BuiltinEmitter(code, values);
        this.owner = unitName;
    }

    void routine(Routine routine) {
        Frame frame = routine.frame();
        Scope.Kind kind =
                routine.definition().kind() == Definition.Kind.FUNCTION ? Scope.Kind.FUNCTION : Scope.Kind.PROCEDURE;
        boolean isSimple = frame.parent() == null
                && frame.slots().isEmpty()
                && routine.nested().isEmpty();
        String outerOwner = owner;
        owner = routine.definition().name();
        openScope(isSimple ? Scope.Kind.SIMPLE : kind, frame);
        for (Routine nested : routine.nested()) {
            routine(nested);
        }
        int start = code.place(values.entry(routine.definition())).address();
        code.atStartOf(routine.span());
        if (!isSimple) {
            code.add(Opcode.ENT, frame.localCells());
        }
        emit(routine.body());
        code.atEndOf(routine.span());
        if (!isSimple) {
            code.add(Opcode.LEV);
        }
        code.add(Opcode.RET, frame.argumentCells());
        routines.add(closeScope(start, frame));
        owner = outerOwner;
    }

    /** A scope takes its index now, ahead of those inside it, and its code when it is closed. */
    private void openScope(Scope.Kind kind, Frame frame) {
        scopes.add(new Scope(kind, owner, new CodeRange(0, 0), scope, frame.slots()));
        scope = scopes.size() - 1;
        values.frame = frame;
    }

    private CodeRange closeScope(int start, Frame frame) {
        Scope open = scopes.get(scope);
        CodeRange range = new CodeRange(start, code.size());
        scopes.set(scope, new Scope(open.kind(), open.name(), range, open.parent(), open.slots()));
        scope = open.parent();
        values.frame = frame.parent();
        return range;
    }

    void emit(Action action) {
        if (action instanceof Action.Assign assign) {
            assign(assign);
        } else if (action instanceof Action.Block block) {
            block(block);
        } else if (action instanceof Action.Call call) {
            code.atStartOf(call.span());
            values.call(call.call());
        } else if (action instanceof Action.If choice) {
            ifThen(choice);
        } else if (action instanceof Action.While loop) {
            whileDo(loop);
        } else if (action instanceof Action.Repeat loop) {
            repeat(loop);
        } else if (action instanceof Action.For loop) {
            forDo(loop);
        } else if (action instanceof Action.Case choice) {
            caseOf(choice);
        } else if (action instanceof Action.Write write) {
            builtins.write(write);
        } else if (action instanceof Action.Apply apply) {
            builtins.apply(apply);
        }
    }

    private void assign(Action.Assign assign) {
        code.atStartOf(assign.span());
        Type type = assign.target().type();
        values.address(assign.target());
        if (type.isScalar()) {
            values.push(assign.value());
            code.add(Opcode.STO);
        } else if (assign.value() instanceof Value.Location source) {
            values.address(source);
            code.add(Opcode.CPY, type.size());
        } else {
            values.push(assign.value());
            code.add(Opcode.STB, type.size());
        }
    }

    private void block(Action.Block block) {
        Frame frame = block.frame();
        int start = code.size();
        if (frame != null) {
            openScope(Scope.Kind.BLOCK, frame);
            code.atStartOf(block.span());
            code.add(Opcode.ENT, frame.localCells());
        }
        for (Action action : block.actions()) {
            emit(action);
        }
        if (frame != null) {
            code.atEndOf(block.span());
            code.add(Opcode.LEV);
            closeScope(start, frame);
        }
    }

    private void ifThen(Action.If choice) {
        Label end = new Label();
        int left = choice.branches().size();
        for (Action.Branch branch : choice.branches()) {
            Label next = new Label();
            code.atStartOf(branch.span());
            values.push(branch.condition());
            code.jump(Opcode.BZE, next);
            emit(branch.body());
            if (--left > 0 || choice.otherwise() != null) {
                leave(end, branch.span());
            }
            code.place(next);
        }
        if (choice.otherwise() != null) {
            emit(choice.otherwise());
        }
        code.place(end);
    }

    /** Jumps out of a branch. The jump keeps the line before it, unless it can be reached without that line. */
    private void leave(Label end, Span branch) {
        if (code.isAtLabel()) {
            code.atStartOf(branch);
        }
        code.jump(Opcode.BRN, end);
    }

    private void whileDo(Action.While loop) {
        Label top = code.place(new Label());
        Label end = new Label();
        code.atStartOf(loop.span());
        values.push(loop.condition());
        code.jump(Opcode.BZE, end);
        emit(loop.body());
        code.atStartOf(loop.span());
        code.jump(Opcode.BRN, top);
        code.place(end);
    }

    private void repeat(Action.Repeat loop) {
        Label top = code.place(new Label());
        emit(loop.body());
        code.atStartOf(loop.until());
        values.push(loop.condition());
        code.jump(Opcode.BZE, top);
    }

    /** Both bounds stay on the stack. The counter is tested before it moves, so that it never passes maxint. */
    private void forDo(Action.For loop) {
        Label end = new Label();
        code.atStartOf(loop.span());
        values.push(loop.first());
        values.push(loop.last());
        code.add(Opcode.DUP, 1);
        code.add(Opcode.DUP, 1);
        code.add(loop.down() ? Opcode.GEQ : Opcode.LEQ);
        code.jump(Opcode.BZE, end);
        values.address(loop.counter());
        code.add(Opcode.DUP, 2);
        code.add(Opcode.STO);

        Label top = code.place(new Label());
        emit(loop.body());

        code.atStartOf(loop.span());
        values.push(loop.counter());
        code.add(Opcode.DUP, 1);
        code.add(loop.down() ? Opcode.GTR : Opcode.LSS);
        code.jump(Opcode.BZE, end);
        values.address(loop.counter());
        values.push(loop.counter());
        code.add(Opcode.LDI, 1);
        code.add(loop.down() ? Opcode.SUB : Opcode.ADD);
        code.add(Opcode.STO);
        code.jump(Opcode.BRN, top);
        code.place(end);
        code.add(Opcode.INT, -2);
    }

    /** The selector stays on the stack, and each label is tested against a copy of it. */
    private void caseOf(Action.Case choice) {
        Label end = new Label();
        code.atStartOf(choice.span());
        if (choice.arms().isEmpty()) {
            values.pushDefined(choice.selector());
        } else {
            values.push(choice.selector());
        }
        for (Action.Arm arm : choice.arms()) {
            Label body = new Label();
            Label nextArm = new Label();
            // The tests all belong to the line of the selector, so that a step goes straight to the arm that is taken.
            code.atStartOf(choice.span());
            int left = arm.labels().size();
            for (Action.Label label : arm.labels()) {
                boolean isRange = label.low() < label.high();
                Label nextLabel = --left == 0 ? nextArm : new Label();
                if (isRange) {
                    jumpUnless(Opcode.GEQ, label.low(), nextLabel);
                }
                if (left == 0) {
                    jumpUnless(isRange ? Opcode.LEQ : Opcode.EQL, label.high(), nextArm);
                } else {
                    jumpUnless(isRange ? Opcode.GTR : Opcode.NEQ, label.high(), body);
                    code.place(nextLabel);
                }
            }
            code.place(body);
            emit(arm.body());
            leave(end, choice.span());
            code.place(nextArm);
        }
        emit(choice.otherwise());
        code.place(end);
        code.atEndOf(choice.span());
        code.add(Opcode.INT, -1);
    }

    private void jumpUnless(Opcode comparison, long value, Label target) {
        code.add(Opcode.DUP);
        code.add(Opcode.LDI, value);
        code.add(comparison);
        code.jump(Opcode.BZE, target);
    }
}
