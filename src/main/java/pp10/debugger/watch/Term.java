package pp10.debugger.watch;

import pp10.object.type.Type;
import pp10.source.Message;
import pp10.vm.Arithmetic;

/** What an expression gives: a value, held in {@code bits} as in a cell; or a variable, whose address they are. */
record Term(Type type, long bits, boolean isVariable) {
    static Term value(Type type, long bits) {
        return new Term(type, bits, false);
    }

    static Term integer(long value) {
        return value(Type.Basic.INTEGER, value);
    }

    static Term real(double value) {
        return value(Type.Basic.REAL, Double.doubleToRawLongBits(Arithmetic.finite(value)));
    }

    static Term truth(boolean value) {
        return value(Type.Basic.BOOLEAN, value ? 1 : 0);
    }

    /** An assembly variable may have no type, and is then read as an integer. */
    static Term variable(Type type, long address) {
        return new Term(type.resolved() == Type.Basic.UNKNOWN ? Type.Basic.INTEGER : type, address, true);
    }

    boolean is(Type.Basic basic) {
        return type.resolved() == basic;
    }

    boolean isPointer() {
        return is(Type.Basic.NIL) || type.resolved() instanceof Type.Pointer;
    }

    long as(Type.Basic wanted) throws WatchException {
        if (!is(wanted)) {
            throw mismatch(wanted);
        }
        return bits;
    }

    /** An integer widens. */
    double number() throws WatchException {
        return is(Type.Basic.REAL) ? Double.longBitsToDouble(bits) : (double) as(Type.Basic.INTEGER);
    }

    WatchException mismatch(Object wanted) {
        return new WatchException(Message.of("watch.mismatch", type.toString(), wanted));
    }
}
