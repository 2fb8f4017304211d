package pp10.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Random;
import pp10.source.Message;

/** Reads files within a limit, and writes them whole or not at all. */
public final class SafeFiles {
    private static final int MAX_LINKS = 40;

    private SafeFiles() {}

    /** The first bytes of a file, up to {@code limit}. */
    public static byte[] head(Path path, int limit) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(limit);
        }
    }

    /**
     * Writes beside the file, then renames, so that a failure leaves the old content whole. The file keeps its
     * permissions, and a symbolic link keeps pointing at it.
     */
    public static void write(Path path, byte[] content) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            // A device such as /dev/null must be written to, not replaced.
            Files.write(path, content);
            return;
        }
        Path target = followLinks(path);
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(path.toString());
        }
        Path temporary = target.resolveSibling(".pp10-" + Long.toHexString(new Random().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                ByteBuffer buffer = ByteBuffer.wrap(content);
                while (buffer.hasRemaining()) {
                    channel.write(buffer);
                }
                channel.force(false);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Why a read or a write failed, in a user's words. */
    public static Object reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Message.of("project.no-such-file");
        }
        if (failure instanceof AccessDeniedException) {
            return Message.of("project.access-denied");
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? Message.of("project.unknown-failure") : reason;
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link whose target does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; links < MAX_LINKS && Files.isSymbolicLink(target); links++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }
}
