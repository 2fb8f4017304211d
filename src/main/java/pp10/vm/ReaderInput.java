package pp10.vm;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import pp10.source.SourceText;

/** Input from a stream, which waits for as long as the stream does. It keeps only the last character. */
public final class ReaderInput implements Input {
    private final Reader reader;
    private final Runnable beforeWaiting;
    private final char[] buffer = new char[8192];
    private int next;
    private int filled;
    private long position = -1;
    private int current;
    private boolean afterReturn;

    /** {@code beforeWaiting} runs each time the stream is asked for more, so that a prompt can be flushed. */
    public ReaderInput(Reader reader, Runnable beforeWaiting) {
        this.reader = reader;
        this.beforeWaiting = beforeWaiting;
    }

    @Override
    public int at(long wanted) {
        while (position < wanted && current != END) {
            current = readCodePoint();
            position++;
        }
        return current;
    }

    private int readCodePoint() {
        int c = readChar();
        // The LF of a CRLF is dropped only when it comes, since looking ahead would wait for the next line.
        if ((afterReturn && c == '\n') || (position < 0 && c == SourceText.BYTE_ORDER_MARK)) {
            c = readChar();
        }
        afterReturn = c == '\r';
        if (c != END && Character.isHighSurrogate((char) c)) {
            return Character.toCodePoint((char) c, (char) readChar());
        }
        return afterReturn ? '\n' : c;
    }

    private int readChar() {
        if (next == filled) {
            beforeWaiting.run();
            try {
                filled = Math.max(0, reader.read(buffer));
                next = 0;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return next < filled ? buffer[next++] : END;
    }
}
