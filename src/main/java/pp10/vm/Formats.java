package pp10.vm;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import pp10.source.Code;
import pp10.source.Message;

/** How a program's values are printed. No locale changes any of it. */
public final class Formats {
    /** The most columns, or decimals, that one value may ask for. */
    private static final int MAX_WIDTH = 1_000_000;

    /** Fifteen digits hide the error of binary fractions: 0.1 + 0.2 prints as 0.3. */
    private static final MathContext SIGNIFICANT = new MathContext(15, RoundingMode.HALF_UP);

    private Formats() {}

    /** With at least one decimal, and with an exponent from 1e15 up and below 1e-5. */
    public static String real(double x) {
        BigDecimal rounded = new BigDecimal(x).round(SIGNIFICANT).stripTrailingZeros();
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
        return new BigDecimal(x)
                .setScale(checked(decimals), RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** Aligns a text to the right. The width counts code points, and never cuts the text. */
    public static String padded(String text, long width) {
        if (width <= 0) {
            return text;
        }
        return " ".repeat(Math.max(0, checked(width) - text.codePointCount(0, text.length()))) + text;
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
