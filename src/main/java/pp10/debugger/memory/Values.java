package pp10.debugger.memory;

import pp10.object.type.Type;
import pp10.pcode.Operand;
import pp10.source.Message;
import pp10.vm.Cell;
import pp10.vm.CellKind;
import pp10.vm.Formats;
import pp10.vm.Heap;
import pp10.vm.MachineState;

/** Shows the content of cells as values of the language. */
public final class Values {
    /** A preview stops at about this many chars, so that it costs the same for any array. */
    private static final int PREVIEW = 60;

    private Values() {}

    /** A text that is the same in every language. */
    public static Message plain(Object text) {
        return Message.of("debug.plain", text);
    }

    /** The type of one cell of a value. */
    public static Type typeAt(Type type, long offset) {
        if (type.resolved() instanceof Type.Array array) {
            return typeAt(array.element(), offset % array.element().size());
        }
        if (type.resolved() instanceof Type.Rec rec && !rec.fields().isEmpty()) {
            Type.Field field = rec.fieldAt(offset);
            return typeAt(field.type(), offset - field.offset());
        }
        return type;
    }

    /** Whether a cell holds a data address. Where the type is not known, the cell's own kind says. */
    public static boolean isAddress(Cell cell, Type type) {
        return type.resolved() instanceof Type.Pointer
                ? cell.value() != 0 && cell.kind() != CellKind.UNDEFINED
                : cell.kind() == CellKind.ADDRESS || cell.kind() == CellKind.SAVED_FP;
    }

    public static Message of(Cell cell, Type type) {
        return cell.kind() == CellKind.UNDEFINED ? Message.of("debug.undefined") : plain(text(cell, type));
    }

    /** The value of any type at an address. */
    public static Message at(MachineState state, Type type, long address) {
        return type.isScalar()
                ? state.peek(address).map(cell -> of(cell, type)).orElse(Message.of("debug.not-in-use"))
                : plain(preview(state, type, address));
    }

    /** The start of a value, as in {@code [1, 2, ?, …]}, where a question mark is undefined. */
    public static String preview(MachineState state, Type type, long address) {
        StringBuilder text = new StringBuilder();
        preview(state, type, address, text);
        return text.toString();
    }

    /** A defined cell, as it would be written in a source. */
    public static String text(Cell cell, Type type) {
        Type resolved = type.resolved();
        long value = cell.value();
        if (isAddress(cell, type)) {
            return "→ " + Heap.addressOf(value);
        } else if (resolved instanceof Type.Pointer || resolved == Type.Basic.NIL) {
            return "nil";
        } else if ((resolved == Type.Basic.REAL || cell.kind() == CellKind.REAL) && Double.isFinite(cell.real())) {
            return Formats.real(cell.real());
        } else if (resolved == Type.Basic.BOOLEAN) {
            return Boolean.toString(value != 0);
        } else if (resolved == Type.Basic.CHAR) {
            boolean shows =
                    value == (int) value && Character.isDefined((int) value) && !Character.isISOControl((int) value);
            return shows ? new Operand.Text(Character.toString((int) value)).toString() : "chr(" + value + ")";
        }
        return Long.toString(value);
    }

    private static void preview(MachineState state, Type type, long address, StringBuilder text) {
        if (type.isScalar()) {
            text.append(state.peek(address)
                    .filter(cell -> cell.kind() != CellKind.UNDEFINED)
                    .map(cell -> text(cell, type))
                    .orElse("?"));
            return;
        }
        Node node = new Node("", type, 0);
        boolean isArray = type.resolved() instanceof Type.Array;
        text.append(isArray ? '[' : '(');
        for (int i = 0; i < node.childCount(); i++) {
            text.append(i > 0 ? ", " : "");
            if (text.length() > PREVIEW) {
                text.append('…');
                break;
            }
            Node child = node.child(i);
            text.append(isArray ? "" : child.name().substring(1) + ": ");
            preview(state, child.type(), address + child.address(), text);
        }
        text.append(isArray ? ']' : ')');
    }
}
