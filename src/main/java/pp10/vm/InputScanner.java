package pp10.vm;

import pp10.source.Code;
import pp10.source.Excerpts;
import pp10.source.Message;

/** Takes numbers and characters from the input, and knows how far the program has read. */
final class InputScanner {
    /** Unwinds an instruction that has run out of input for now. */
    static final class Starved extends RuntimeException {
        private static final long serialVersionUID = 1;

        Starved() {
            super(null, null, false, false);
        }
    }

    /** No number is this long, so a longer word is refused without being held. */
    private static final int MAX_WORD = 2000;
    /** So many cannot overflow. */
    private static final int SAFE_DIGITS = 18;

    private final Input input;
    private final char[] letters = new char[MAX_WORD + 2];
    private long position;

    InputScanner(Input input) {
        this.input = input;
    }

    long position() {
        return position;
    }

    void rewind(long earlier) {
        position = earlier;
    }

    long integer() {
        int length = readWord();
        long value = 0;
        // A few plain digits are nearly all that programs read, and need no string.
        for (int i = 0; i < SAFE_DIGITS && letters[i] >= '0' && letters[i] <= '9'; i++) {
            value = 10 * value + letters[i] - '0';
            if (i + 1 == length) {
                return value;
            }
        }
        String word = new String(letters, 0, length);
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw badInput(word.matches("[+-]?\\d+") ? "fault.input-too-large" : "fault.not-an-integer", word);
        }
    }

    double real() {
        String word = new String(letters, 0, readWord());
        if (!Formats.REAL.matcher(word).matches()) {
            boolean hasComma = Formats.REAL.matcher(word.replace(',', '.')).matches();
            throw badInput(hasComma ? "fault.decimal-comma" : "fault.not-a-number", word);
        }
        double value = Double.parseDouble(word);
        if (Double.isInfinite(value)) {
            throw badInput("fault.input-too-large", word);
        }
        return value;
    }

    int character() {
        int c = peek();
        if (c == Input.END) {
            throw endOfInput();
        }
        position++;
        return c;
    }

    /** The end of the input ends a line too, so that a closing {@code readln} is harmless. */
    void skipLine() {
        for (int c = peek(); c != Input.END; c = peek()) {
            position++;
            if (c == '\n') {
                return;
            }
        }
    }

    /** Puts the next word in {@link #letters}, and returns its length. */
    private int readWord() {
        while (isSpace(peek())) {
            position++;
        }
        int length = 0;
        for (int c = peek(); c != Input.END && !isSpace(c); c = peek()) {
            length += Character.toChars(c, letters, length);
            position++;
            if (length > MAX_WORD) {
                throw badInput("fault.not-a-number", new String(letters, 0, length));
            }
        }
        if (length == 0) {
            throw endOfInput();
        }
        return length;
    }

    private int peek() {
        int c = input.at(position);
        if (c == Input.PENDING) {
            throw new Starved();
        }
        return c;
    }

    private static boolean isSpace(int c) {
        boolean isVisibleAscii = c > ' ' && c <= '~';
        return !isVisibleAscii && (Character.isWhitespace(c) || Character.isSpaceChar(c));
    }

    private static Fault badInput(String key, String word) {
        return new Fault(Code.BAD_INPUT, Message.of(key, Excerpts.start(word, 40)));
    }

    private static Fault endOfInput() {
        return new Fault(Code.END_OF_INPUT, Message.of("fault.end-of-input"));
    }
}
