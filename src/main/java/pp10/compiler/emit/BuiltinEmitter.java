package pp10.compiler.emit;

import org.jspecify.annotations.Nullable;
import pp10.compiler.check.Action;
import pp10.compiler.check.Builtin;
import pp10.compiler.check.Value;
import pp10.object.type.Type;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;

/** Emits the predeclared procedures: input, output and the heap. */
final class BuiltinEmitter {
    private final CodeBuffer code;
    private final ValueEmitter values;

    BuiltinEmitter(CodeBuffer code, ValueEmitter values) {
        this.code = code;
        this.values = values;
    }

    void apply(Action.Apply apply) {
        code.atStartOf(apply.span());
        for (Value argument : apply.arguments()) {
            Type type = argument.type().resolved();
            if (apply.procedure() == Builtin.DISPOSE) {
                values.push(argument);
                code.add(Opcode.DSP);
                continue;
            }
            values.address((Value.Location) argument);
            if (type instanceof Type.Pointer pointer) {
                code.add(Opcode.NEW, pointer.target().size());
                code.add(Opcode.STO);
            } else {
                code.add(type == Type.Basic.REAL ? Opcode.RDF : type == Type.Basic.CHAR ? Opcode.RDC : Opcode.INN);
            }
        }
        if (apply.procedure() == Builtin.READLN) {
            code.add(Opcode.RLN);
        }
    }

    void write(Action.Write write) {
        code.atStartOf(write.span());
        for (Action.Output item : write.items()) {
            Type type = item.value().type().resolved();
            // As in the course, write ends the line after each bare number.
            boolean endsLine =
                    !write.endsLine() && item.width() == null && type != Type.Basic.CHAR && type != Type.Basic.STRING;
            if (endsLine && type == Type.Basic.INTEGER) {
                values.push(item.value());
                code.add(Opcode.PRN);
                continue;
            }
            formatted(item, type);
            if (endsLine) {
                code.add(Opcode.WLN);
            }
        }
        if (write.endsLine()) {
            code.add(Opcode.WLN);
        }
    }

    private void formatted(Action.Output item, Type type) {
        if (item.value() instanceof Value.Text text) {
            pushOr(item.width(), 0);
            code.add(Opcode.WRS, new Operand.Text(text.value()));
            return;
        }
        values.push(item.value());
        pushOr(item.width(), 0);
        if (type == Type.Basic.REAL) {
            pushOr(item.digits(), -1);
            code.add(Opcode.WRF);
        } else {
            code.add(type == Type.Basic.CHAR ? Opcode.WRC : type == Type.Basic.BOOLEAN ? Opcode.WRB : Opcode.WRI);
        }
    }

    private void pushOr(@Nullable Value value, long absent) {
        if (value == null) {
            code.add(Opcode.LDI, absent);
        } else {
            values.push(value);
        }
    }
}
