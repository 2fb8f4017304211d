package pp10.vm;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;
import pp10.source.Code;
import pp10.source.Message;

/** How a program's values are printed. No locale changes any of it. */
public final class Formats {
    /** A real as a user may type it. */
    public static final Pattern REAL = Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

    /** The most columns, or decimals, that one value may ask for. */
    private static final int MAX_WIDTH = 1_000_000;

    /** Fifteen digits hide the error of binary fractions: 0.1 + 0.2 prints as 0.3. */
    private static final MathContext SIGNIFICANT = new MathContext(15, RoundingMode.HALF_UP);

    /** Those that a double holds exactly. */
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private Formats() {}

    /** With at least one decimal, and with an exponent from 1e15 up and below 1e-5. */
    public static String real(double x) {
        BigDecimal rounded = significant(x).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= 15 || exponent < -5) {
            return withDecimal(rounded.movePointLeft(exponent).stripTrailingZeros()) + "e" + exponent;
        }
        return withDecimal(rounded);
    }

    /** With that many decimals; a negative count leaves the choice to {@link #real(double)}. */
    public static String real(double x, long decimals) {
        if (decimals < 0) {
            return real(x);
        }
        return rounded(x, checked(decimals)).toPlainString();
    }

    /** Aligns a text to the right. The width counts code points, and never cuts the text. */
    public static String padded(String text, long width) {
        int missing = width <= 0 ? 0 : checked(width) - text.codePointCount(0, text.length());
        return missing <= 0 ? text : " ".repeat(missing).concat(text);
    }

    private static BigDecimal significant(double x) {
        // The logarithm may be off at a power of ten, and then the number of digits shows it.
        int decimals = SIGNIFICANT.getPrecision() - 1 - (int) Math.floor(Math.log10(Math.abs(x) + Double.MIN_VALUE));
        if (decimals >= 0 && decimals < POWERS_OF_TEN.length) {
            double digits = Math.abs(x) * POWERS_OF_TEN[decimals];
            if (digits > 1e14 && digits < 1e15) {
                return rounded(x, decimals);
            }
        }
        return new BigDecimal(x).round(SIGNIFICANT);
    }

    /** Exact arithmetic is slow. A double's product is near enough, unless it is large or lands on a half. */
    private static BigDecimal rounded(double x, int decimals) {
        double scaled = decimals < POWERS_OF_TEN.length ? x * POWERS_OF_TEN[decimals] : Double.POSITIVE_INFINITY;
        if (Math.abs(scaled) < 0x1p52 && Math.abs(scaled - Math.rint(scaled)) != 0.5) {
            return BigDecimal.valueOf((long) Math.rint(scaled), decimals);
        }
        return new BigDecimal(x).setScale(decimals, RoundingMode.HALF_UP);
    }

    private static String withDecimal(BigDecimal number) {
        return number.setScale(Math.max(1, number.scale()), RoundingMode.UNNECESSARY)
                .toPlainString();
    }

    private static int checked(long width) {
        if (width > MAX_WIDTH) {
            throw new Fault(Code.BAD_ARGUMENT, Message.of("fault.too-wide", width, MAX_WIDTH));
        }
        return (int) width;
    }
}
