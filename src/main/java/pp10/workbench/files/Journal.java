package pp10.workbench.files;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import pp10.project.SafeFiles;

/**
 * A folder that holds one window's unsaved texts, a file each. The window keeps it locked, and the system lifts the lock
 * however the process ends: so a journal that can be locked is one that a crash left behind. For the disk thread only.
 */
public final class Journal {
    private static final String PREFIX = "journal-";
    private static final String SUFFIX = ".draft";

    private final Path folder;
    private final Map<Path, Draft> written = new HashMap<>();
    private @Nullable FileChannel lock;

    /** A new journal in a project's state folder. Nothing is created until there is something to keep. */
    public static Journal in(Path state) {
        return new Journal(state.resolve(PREFIX + UUID.randomUUID()));
    }

    private Journal(Path folder) {
        this.folder = folder;
    }

    /** The project's other journals that no window holds. They are now held by the caller. */
    public List<Journal> findAbandoned() throws IOException {
        List<Journal> found = new ArrayList<>();
        for (Path other : list(folder.resolveSibling(""), PREFIX + "*")) {
            Journal journal = new Journal(other);
            // Trying our own lock would lift it: on Unix, closing any channel to a file does.
            if (!other.equals(folder) && Files.isDirectory(other) && journal.tryLock()) {
                found.add(journal);
            }
        }
        return found;
    }

    /** Makes it hold exactly these drafts. */
    public void write(List<Draft> drafts) throws IOException {
        Set<Path> unwanted = new HashSet<>(written.keySet());
        for (Draft draft : drafts) {
            unwanted.remove(draft.file());
            if (!draft.equals(written.get(draft.file()))) {
                store(draft);
                written.put(draft.file(), draft);
            }
        }
        for (Path file : unwanted) {
            Files.deleteIfExists(entryFor(file));
            written.remove(file);
        }
    }

    public List<Draft> read() throws IOException {
        List<Draft> drafts = new ArrayList<>();
        for (Path entry : list(folder, "*" + SUFFIX)) {
            load(entry).ifPresent(drafts::add);
        }
        drafts.sort(Comparator.comparing(Draft::file));
        return drafts;
    }

    /** Lets it go, with all that it holds, for another window to find. */
    public void release() throws IOException {
        if (lock != null) {
            lock.close();
            lock = null;
        }
    }

    public void delete() throws IOException {
        for (Path entry : list(folder, "*" + SUFFIX)) {
            Files.deleteIfExists(entry);
        }
        release();
        for (Path rest : list(folder, "*")) {
            Files.deleteIfExists(rest);
        }
        Files.deleteIfExists(folder);
        written.clear();
    }

    private void store(Draft draft) throws IOException {
        Files.createDirectories(folder);
        if (lock == null) {
            tryLock();
        }
        Properties entry = new Properties();
        entry.putAll(Map.of(
                "version", "1",
                "file", draft.file().toString(),
                "charset", draft.charset().name(),
                "basis", draft.basis(),
                "text", draft.text()));
        StringWriter text = new StringWriter();
        entry.store(text, null);
        SafeFiles.write(entryFor(draft.file()), text.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Optional<Draft> load(Path file) {
        Properties entry = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            entry.load(reader);
            if (!entry.keySet().containsAll(List.of("file", "charset", "basis", "text"))) {
                return Optional.empty();
            }
            return Optional.of(new Draft(
                    Path.of(entry.getProperty("file")),
                    Charset.forName(entry.getProperty("charset")),
                    entry.getProperty("basis"),
                    entry.getProperty("text")));
        } catch (IOException | IllegalArgumentException e) {
            // One damaged entry must not hide the others.
            return Optional.empty();
        }
    }

    private boolean tryLock() throws IOException {
        FileChannel channel =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            lock = channel.tryLock() == null ? null : channel;
        } catch (OverlappingFileLockException e) {
            lock = null;
        } catch (IOException e) {
            // Some network drives have no locks, and a journal with none is better than no journal.
            lock = channel;
        } finally {
            if (lock == null) {
                channel.close();
            }
        }
        return lock != null;
    }

    private Path entryFor(Path file) {
        return folder.resolve(UUID.nameUUIDFromBytes(file.toString().getBytes(StandardCharsets.UTF_8)) + SUFFIX);
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (var entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(found::add);
            }
        }
        return found;
    }
}
