package pp10.vm;

import pp10.source.Code;
import pp10.source.Message;

/** The machine's operations on numbers. Each gives the exact result, or a fault. */
public final class Arithmetic {
    private Arithmetic() {}

    public static long add(long a, long b) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "+", b);
        }
    }

    public static long subtract(long a, long b) {
        try {
            return Math.subtractExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "-", b);
        }
    }

    public static long multiply(long a, long b) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "*", b);
        }
    }

    public static long divide(long a, long b) {
        if (b == 0) {
            throw divisionByZero(Long.toString(a));
        }
        if (b == -1 && a == Long.MIN_VALUE) {
            throw overflow(a, "div", b);
        }
        return a / b;
    }

    public static long remainder(long a, long b) {
        if (b == 0) {
            throw divisionByZero(Long.toString(a));
        }
        return a % b;
    }

    public static long negate(long a) {
        if (a == Long.MIN_VALUE) {
            throw overflow("-(" + a + ")");
        }
        return -a;
    }

    /** Checks an index against its bounds, and counts it from zero. */
    public static long position(long index, long low, long high) {
        if (index < low || index > high) {
            throw new Fault(Code.INDEX_OUT_OF_RANGE, Message.of("fault.index", index, low, high));
        }
        return index - low;
    }

    public static long character(long code) {
        boolean isSurrogate = code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
        if (code < 0 || code > Character.MAX_CODE_POINT || isSurrogate) {
            throw new Fault(Code.BAD_ARGUMENT, Message.of("fault.not-a-character", code));
        }
        return code;
    }

    /** Lets no infinity and no NaN into the machine. */
    public static double finite(double x) {
        if (!Double.isFinite(x)) {
            throw new Fault(Code.OVERFLOW, Message.of("fault.real-overflow"));
        }
        return x;
    }

    public static double divide(double x, double y) {
        if (y == 0) {
            throw divisionByZero(Formats.real(x));
        }
        return finite(x / y);
    }

    /** Unlike {@link Double#compare}, this takes -0.0 and 0.0 as equal. */
    public static long compare(double x, double y) {
        return x < y ? -1 : x > y ? 1 : 0;
    }

    public static double squareRoot(double x) {
        if (x < 0) {
            throw new Fault(Code.BAD_ARGUMENT, Message.of("fault.negative-root", Formats.real(x)));
        }
        return Math.sqrt(x);
    }

    public static long truncate(double x) {
        if (x < -0x1p63 || x >= 0x1p63) {
            throw overflow(Formats.real(x));
        }
        return (long) x;
    }

    /** Halves go away from zero. The fraction is taken exactly, where adding 0.5 could round it up. */
    public static long round(double x) {
        long whole = truncate(x);
        return Math.abs(x - (double) whole) >= 0.5 ? whole + (long) Math.signum(x) : whole;
    }

    private static Fault overflow(long a, String operator, long b) {
        return overflow(a + " " + operator + " " + b);
    }

    private static Fault overflow(String expression) {
        return new Fault(Code.OVERFLOW, Message.of("fault.overflow", expression));
    }

    private static Fault divisionByZero(String dividend) {
        return new Fault(Code.DIVISION_BY_ZERO, Message.of("fault.division-by-zero", dividend));
    }
}
