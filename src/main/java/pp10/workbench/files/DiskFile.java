package pp10.workbench.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.UUID;
import pp10.source.SourceText;

/**
 * A file as it was on the disk at one moment.
 *
 * @param raw its characters; where the bytes are not valid in {@code charset}, the best that can be shown
 * @param text the same as an editor holds it: see {@link LineEnds}
 * @param digest of its bytes, by which alone two versions are told apart; empty if they were not read
 * @param identity what the file system knows it by, whatever its name
 */
public record DiskFile(
        Kind kind, Charset charset, String raw, String text, String digest, boolean isWritable, String identity) {
    /** An editor would take seconds to lay out a longer line, at every key. */
    public static final int MAX_LINE_LENGTH = 100_000;

    /** What was found. */
    public enum Kind {
        TEXT,
        MISSING,
        /** Text, but not in this encoding. */
        UNDECODABLE,
        BINARY,
        TOO_LARGE
    }

    public static DiskFile read(Path path, Charset charset) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                return without(Kind.BINARY, charset);
            }
            if (attributes.size() > SourceText.MAX_BYTES) {
                return without(Kind.TOO_LARGE, charset);
            }
            return of(Files.readAllBytes(path), charset, isWritable(path), identityOf(path));
        } catch (NoSuchFileException e) {
            return without(Kind.MISSING, charset);
        }
    }

    /** Whether an editor can show it. */
    public boolean hasText() {
        return kind == Kind.TEXT || kind == Kind.UNDECODABLE;
    }

    public boolean sameContent(DiskFile other) {
        return kind == other.kind && digest.equals(other.digest);
    }

    /** {@code LF}, {@code CRLF} or {@code CR}. */
    public String lineEndName() {
        return LineEnds.usual(raw).replace("\r", "CR").replace("\n", "LF");
    }

    /** The bytes for a new text, in this file's own form. A character that the encoding lacks is an error. */
    byte[] encode(String newText, Charset target) throws CharacterCodingException {
        ByteBuffer encoded = target.newEncoder().encode(CharBuffer.wrap(LineEnds.restore(newText, raw)));
        byte[] bytes = new byte[encoded.remaining()];
        encoded.get(bytes);
        return bytes;
    }

    static DiskFile of(byte[] bytes, Charset charset, boolean isWritable, String identity) {
        Kind kind = Kind.TEXT;
        String raw;
        try {
            raw = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            kind = Kind.UNDECODABLE;
            raw = new String(bytes, charset);
        }
        String text = LineEnds.normalize(raw);
        if (raw.indexOf('\0') >= 0 && !startsAsUtf16(bytes)) {
            return without(Kind.BINARY, charset);
        }
        if (text.lines().anyMatch(line -> line.length() > MAX_LINE_LENGTH)) {
            return without(Kind.TOO_LARGE, charset);
        }
        return new DiskFile(
                kind, charset, raw, text, UUID.nameUUIDFromBytes(bytes).toString(), isWritable, identity);
    }

    static String identityOf(Path path) throws IOException {
        return Objects.toString(
                Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                        .fileKey(),
                "");
    }

    private static DiskFile without(Kind kind, Charset charset) {
        return new DiskFile(kind, charset, "", "", "", true, "");
    }

    /** Notepad's "Unicode" is full of zero bytes, and yet it is text. */
    private static boolean startsAsUtf16(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        return mark == 0xFEFF || mark == 0xFFFE;
    }

    /** The system would let an administrator write anything, but a file marked read-only is meant to stay so. */
    private static boolean isWritable(Path path) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        return Files.isWritable(path)
                && (view == null
                        || PosixFilePermissions.toString(view.readAttributes().permissions())
                                .contains("w"));
    }
}
