package pp10.workbench.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pp10.project.FileKind;
import pp10.project.FileNames;

/**
 * What a project's folder holds, less what is hidden.
 *
 * @param entries each folder before what is in it
 * @param isDeep false if there is so much that this is no project but, say, a home folder: subfolders are then left out
 */
public record FolderListing(List<Entry> entries, boolean isDeep) {
    public static final int MAX_ENTRIES = 5_000;

    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** A file or a folder. A folder that the user may not look into is locked. */
    public record Entry(Path path, boolean isFolder, boolean isLocked) {
        static Entry of(Path path) {
            boolean isFolder = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
            return new Entry(path, isFolder, isFolder && !(Files.isReadable(path) && Files.isExecutable(path)));
        }
    }

    public static FolderListing of(Path folder) throws IOException {
        List<Entry> top = entriesOf(folder);
        List<Entry> all = new ArrayList<>(top);
        for (int next = 0; next < all.size() && all.size() <= MAX_ENTRIES; next++) {
            if (all.get(next).isFolder()) {
                try {
                    all.addAll(entriesOf(all.get(next).path()));
                } catch (IOException e) {
                    // It is locked, which its entry says, or it has just gone.
                }
            }
        }
        return all.size() <= MAX_ENTRIES ? new FolderListing(all, true) : shallow(folder);
    }

    public static FolderListing shallow(Path folder) throws IOException {
        return new FolderListing(
                entriesOf(folder).stream().filter(entry -> !entry.isFolder()).toList(), false);
    }

    public List<Path> files() {
        return entries.stream()
                .filter(entry -> !entry.isFolder())
                .map(Entry::path)
                .toList();
    }

    public List<Path> lockedFolders() {
        return entries.stream().filter(Entry::isLocked).map(Entry::path).toList();
    }

    /** The main program, the other sources, the other files, the folders. */
    private static int rank(Entry entry) {
        if (entry.isFolder()) {
            return 3;
        }
        return !isSource(entry.path()) ? 2 : FileNames.stem(entry.path()).equals("main") ? 0 : 1;
    }

    /** Whether a file's name is one that a source may have. */
    public static boolean isSource(Path path) {
        return FileNames.isPerhapsSource(path)
                || FileKind.ofName(path).filter(FileKind::isUnitText).isPresent();
    }

    /** With its numbers padded, so that ex2 comes before ex10. */
    private static String sortingName(Entry entry) {
        return NUMBER.matcher(FileNames.name(entry.path()).toLowerCase(Locale.ROOT))
                .replaceAll(number -> "0".repeat(Math.max(0, 9 - number.group().length())) + number.group());
    }

    private static List<Entry> entriesOf(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(path -> !FileNames.isHidden(path))
                    .limit(MAX_ENTRIES + 1)
                    .map(Entry::of)
                    .sorted(Comparator.comparingInt(FolderListing::rank).thenComparing(FolderListing::sortingName))
                    .toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
