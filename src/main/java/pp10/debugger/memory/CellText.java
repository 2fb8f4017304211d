package pp10.debugger.memory;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pp10.object.type.Type;
import pp10.source.Message;
import pp10.vm.Cell;
import pp10.vm.CellKind;
import pp10.vm.Formats;
import pp10.vm.Heap;

/** A cell as the user types it, to change it. The variable's type says what it may hold; failing that, its kind. */
public final class CellText {
    private static final Pattern INTEGER = Pattern.compile("[+-]?\\d{1,19}");
    private static final Pattern CHAR = Pattern.compile("'(''|.)'|(.)|chr\\((\\d{1,6})\\)");

    private CellText() {}

    public static String of(Cell cell, Type type) {
        return Values.isAddress(cell, type) ? Long.toString(Heap.addressOf(cell.value())) : Values.text(cell, type);
    }

    /** What to type in place of {@code old}. */
    public static Message expected(Cell old, Type type) {
        Type wanted = wanted(old, type);
        return Message.of("debug.expected." + (wanted instanceof Type.Pointer ? "pointer" : wanted.toString()));
    }

    /** Empty if the text is no value for that cell. */
    public static Optional<Cell> parse(String typed, Cell old, Type type, MemoryMap memory) {
        String text = typed.strip();
        Type wanted = wanted(old, type);
        if (wanted == Type.Basic.REAL) {
            return Optional.of(text)
                    .filter(Formats.REAL.asMatchPredicate())
                    .map(Double::parseDouble)
                    .filter(Double::isFinite)
                    .map(real -> new Cell(Double.doubleToRawLongBits(real), CellKind.REAL));
        }
        if (wanted instanceof Type.Pointer) {
            // The machine needs the generation, which is never shown.
            return (text.equalsIgnoreCase("nil")
                            ? Optional.of(0L)
                            : integer(text)
                                    .filter(address -> address == address.intValue())
                                    .map(address -> memory.pointerTo(address.intValue()))
                                    .filter(pointer ->
                                            memory.state().peek(pointer).isPresent()))
                    .map(pointer -> new Cell(pointer, CellKind.ADDRESS));
        }
        Optional<Long> value = integer(text);
        if (wanted == Type.Basic.BOOLEAN) {
            value = Optional.of((long) List.of("false", "true").indexOf(text.toLowerCase(Locale.ROOT)))
                    .filter(index -> index >= 0);
        } else if (wanted == Type.Basic.CHAR) {
            value = character(text);
        }
        boolean isControl = old.kind() == CellKind.RETURN_ADDRESS || old.kind() == CellKind.SAVED_FP;
        return value.map(bits -> new Cell(bits, isControl ? old.kind() : CellKind.INTEGER));
    }

    private static Type wanted(Cell old, Type type) {
        if (type.resolved() != Type.Basic.UNKNOWN) {
            return type.resolved();
        }
        return switch (old.kind()) {
            case REAL -> Type.Basic.REAL;
            case ADDRESS -> new Type.Pointer(Type.Basic.UNKNOWN);
            default -> Type.Basic.INTEGER;
        };
    }

    private static Optional<Long> integer(String text) {
        return Optional.of(text)
                .filter(INTEGER.asMatchPredicate())
                .map(BigInteger::new)
                .filter(number -> number.bitLength() < Long.SIZE)
                .map(BigInteger::longValue);
    }

    private static Optional<Long> character(String text) {
        Matcher parts = CHAR.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(
                parts.group(3) != null
                        ? Long.parseLong(parts.group(3))
                        : text.codePointAt(parts.group(1) != null ? 1 : 0));
    }
}
