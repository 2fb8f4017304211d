package pp10.compiler.emit;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import pp10.compiler.check.Builtin;
import pp10.compiler.check.Definition;
import pp10.compiler.check.Frame;
import pp10.compiler.check.Value;
import pp10.compiler.syntax.TokenKind;
import pp10.object.type.Type;
import pp10.pcode.FrameLayout;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;

/** Emits the code that leaves a value, or an address, on top of the stack. */
final class ValueEmitter {
    private final CodeBuffer code;
    private final IdentityHashMap<Definition, CodeBuffer.Label> entries = new IdentityHashMap<>();

    /** The frame that FP points at in the code being emitted. */
    @Nullable
    Frame frame;

    ValueEmitter(CodeBuffer code) {
        this.code = code;
    }

    CodeBuffer.Label entry(Definition routine) {
        CodeBuffer.Label entry = entries.get(routine);
        if (entry == null) {
            entry = new CodeBuffer.Label();
            entries.put(routine, entry);
        }
        return entry;
    }

    void push(Value value) {
        if (value instanceof Value.Location location) {
            address(location);
            if (!value.type().isScalar()) {
                code.add(Opcode.LDB, value.type().size());
            } else {
                code.add(Opcode.LDV);
            }
        } else if (value instanceof Value.Whole whole) {
            code.add(Opcode.LDI, whole.value());
        } else if (value instanceof Value.Chain chain) {
            chain(chain);
        } else if (value instanceof Value.Call call) {
            call(call);
        } else if (value instanceof Value.Real real) {
            code.add(Opcode.LDF, new Operand.Real(real.value()));
        } else if (value instanceof Value.Address address) {
            address(address.location());
        } else if (value instanceof Value.Quotient quotient) {
            push(quotient.value());
        } else if (value instanceof Value.Widened widened) {
            push(widened.operand());
            code.add(Opcode.FLT);
        } else if (value instanceof Value.Negated negated) {
            push(negated.operand());
            negate(negated.type());
        } else if (value instanceof Value.Applied applied) {
            code.reach(applied.span());
            push(applied.argument());
            apply(applied.function(), applied.type());
        } else {
            throw new IllegalArgumentException("No code for " + value);
        }
    }

    /** Pushes a value that no instruction may pop, and so none would find to be a function's missing result. */
    void pushDefined(Value value) {
        push(value);
        if (mayBeUndefined(value)) {
            code.add(Opcode.DUP);
            code.add(Opcode.INT, -1);
        }
    }

    private static boolean mayBeUndefined(Value value) {
        if (value instanceof Value.Chain chain) {
            Value.Link last = chain.links().get(chain.links().size() - 1);
            return (last.operator() == TokenKind.AND || last.operator() == TokenKind.OR)
                    && mayBeUndefined(last.operand());
        }
        if (value instanceof Value.Applied applied) {
            return applied.function() == Builtin.ORD && mayBeUndefined(applied.argument());
        }
        return value instanceof Value.Call && value.type().isScalar();
    }

    void address(Value.Location location) {
        if (location instanceof Value.Variable variable) {
            address(variable.definition());
        } else if (location instanceof Value.Part part) {
            code.reach(part.span());
            // Only a function can give a pointer that is held in no cell.
            boolean isInCell = part.base() instanceof Value.Location;
            if (part.base() instanceof Value.Location base) {
                address(base);
            } else {
                push(part.base());
            }
            for (Value.Step step : part.steps()) {
                step(step, isInCell);
                isInCell = true;
            }
        }
    }

    private void step(Value.Step step, boolean isInCell) {
        if (step instanceof Value.Element element) {
            push(element.index());
            code.add(
                    Opcode.CHK,
                    new Operand.Range(element.array().low(), element.array().high()));
            code.add(Opcode.IDX, element.array().element().size());
        } else if (step instanceof Value.Member member) {
            code.add(Opcode.FLD, member.offset());
        } else {
            if (isInCell) {
                code.add(Opcode.LDV);
            }
            code.add(Opcode.PTR);
        }
    }

    private void address(Definition variable) {
        String module = variable.module();
        Frame home = variable.frame();
        if (module != null) {
            code.addHole(Opcode.LDA, module, variable.name());
        } else if (home == null) {
            code.addGlobal(variable.offset());
        } else {
            code.add(followLinks(home) ? Opcode.FLD : Opcode.LDL, variable.offset());
            if (variable.isByReference()) {
                code.add(Opcode.LDV);
            }
        }
    }

    /** Pushes the FP of an outer frame, and says so. For the current frame it does nothing. */
    private boolean followLinks(Frame home) {
        for (Frame inner = frame; inner != home && inner != null; inner = inner.parent()) {
            code.add(
                    inner == frame ? Opcode.LDL : Opcode.FLD,
                    inner.routine() == null ? FrameLayout.SAVED_FP : FrameLayout.STATIC_LINK);
            code.add(Opcode.LDV);
        }
        return frame != home;
    }

    void call(Value.Call call) {
        code.reach(call.span());
        Definition routine = call.routine();
        if (routine.kind() == Definition.Kind.FUNCTION) {
            code.add(Opcode.INT, call.type().size());
        }
        for (Value argument : call.arguments()) {
            pushDefined(argument);
        }
        Frame home = routine.frame();
        if (home != null && !followLinks(home)) {
            code.add(Opcode.LDL, FrameLayout.SAVED_FP);
        }
        String module = routine.module();
        if (module == null) {
            code.jump(Opcode.CAL, entry(routine));
        } else {
            code.addHole(Opcode.CAL, module, routine.name());
        }
    }

    private void chain(Value.Chain chain) {
        code.reach(chain.span());
        push(chain.first());
        for (Value.Link link : chain.links()) {
            if (link.operator() == TokenKind.AND || link.operator() == TokenKind.OR) {
                shortCircuit(link);
                continue;
            }
            code.reach(link.span());
            if (link.widensLeft()) {
                code.add(Opcode.FLT);
            }
            push(link.operand());
            if (link.isReal() && link.operator().isComparison()) {
                code.add(Opcode.FCM);
                code.add(Opcode.LDI, 0);
            }
            code.add(opcode(link.operator(), link.isReal()));
        }
    }

    /** {@code a and b} is {@code if a then b else false}; {@code a or b} is {@code if a then true else b}. */
    private void shortCircuit(Value.Link link) {
        boolean isAnd = link.operator() == TokenKind.AND;
        CodeBuffer.Label otherwise = new CodeBuffer.Label();
        CodeBuffer.Label end = new CodeBuffer.Label();
        Value settled = new Value.Whole(Type.Basic.BOOLEAN, isAnd ? 0 : 1);
        code.jump(Opcode.BZE, otherwise);
        push(isAnd ? link.operand() : settled);
        code.jump(Opcode.BRN, end);
        code.place(otherwise);
        push(isAnd ? settled : link.operand());
        code.place(end);
    }

    private static Opcode opcode(TokenKind operator, boolean isReal) {
        return switch (operator) {
            case PLUS -> isReal ? Opcode.FAD : Opcode.ADD;
            case MINUS -> isReal ? Opcode.FSB : Opcode.SUB;
            case STAR -> isReal ? Opcode.FML : Opcode.MUL;
            case SLASH, DIV -> isReal ? Opcode.FDV : Opcode.DIV;
            case MOD -> Opcode.MOD;
            case EQUAL -> Opcode.EQL;
            case NOT_EQUAL -> Opcode.NEQ;
            case LESS -> Opcode.LSS;
            case LESS_EQUAL -> Opcode.LEQ;
            case GREATER -> Opcode.GTR;
            case GREATER_EQUAL -> Opcode.GEQ;
            default -> throw new IllegalArgumentException("No instruction for " + operator);
        };
    }

    private void negate(Type type) {
        if (type == Type.Basic.BOOLEAN) {
            code.add(Opcode.LDI, 0);
            code.add(Opcode.EQL);
        } else {
            code.add(type == Type.Basic.REAL ? Opcode.FNG : Opcode.NEG);
        }
    }

    private void apply(Builtin function, Type type) {
        switch (function) {
            case ABS -> {
                CodeBuffer.Label end = new CodeBuffer.Label();
                code.add(Opcode.DUP);
                if (type == Type.Basic.REAL) {
                    code.add(Opcode.LDF, new Operand.Real(0));
                    code.add(Opcode.FCM);
                }
                code.add(Opcode.LDI, 0);
                code.add(Opcode.LSS);
                code.jump(Opcode.BZE, end);
                negate(type);
                code.place(end);
            }
            case SQR -> {
                code.add(Opcode.DUP);
                code.add(opcode(TokenKind.STAR, type == Type.Basic.REAL));
            }
            case ODD -> {
                code.add(Opcode.LDI, 2);
                code.add(Opcode.MOD);
                code.add(Opcode.LDI, 0);
                code.add(Opcode.NEQ);
            }
            case SQRT -> code.add(Opcode.FSQ);
            case CHR -> code.add(Opcode.CHR);
            case TRUNC -> code.add(Opcode.TRC);
            case ROUND -> code.add(Opcode.RND);
            default -> {
                // ord: a char or a boolean is its number already.
            }
        }
    }
}
