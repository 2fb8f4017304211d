package pp10.grading;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import pp10.vm.Output;

/** Passes output on up to a number of bytes, never cutting a character in two. */
final class LimitedOutput implements Output {
    /** Unwinds the instruction that would print past the limit. */
    static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Output output;
    private long room;

    LimitedOutput(Output output, long bytes) {
        this.output = output;
        this.room = bytes;
    }

    @Override
    public void print(String text) {
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
        if (bytes.remaining() > room) {
            // The decoder stops short of a character that is not whole.
            CharBuffer fitting = CharBuffer.allocate(text.length());
            StandardCharsets.UTF_8.newDecoder().decode(bytes.limit((int) room), fitting, false);
            output.print(fitting.flip().toString());
            throw new Full();
        }
        room -= bytes.remaining();
        output.print(text);
    }
}
