package pp10.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a submission in what unpacking its archive has left on the disk. */
public final class Unpacked {
    /** A Mac adds this folder to the archives that it makes. */
    private static final String MAC_FOLDER = "__MACOSX";

    private Unpacked() {}

    /**
     * The file that a name from the command line stands for. An archive made on Windows may leave names that are not in
     * this system's encoding. They reach Java with a mark for each such byte, so only a listing gives them back.
     */
    public static Path find(Path workingFolder, Path given) {
        Path parent = given.getParent();
        if (Files.exists(workingFolder.resolve(given)) || given.getFileName() == null) {
            return given;
        }
        Path folder = parent == null ? Path.of("") : find(workingFolder, parent);
        List<Path> namesakes = entries(workingFolder.resolve(folder)).stream()
                .filter(entry -> FileNames.name(entry).equals(FileNames.name(given)))
                .toList();
        return namesakes.size() == 1 ? folder.resolve(namesakes.get(0).getFileName()) : given;
    }

    /**
     * Goes down through the folders that only wrap another, to one that has a project file or a folder called {@code tests}.
     * Without one there is no need to, since a build looks into every subfolder.
     */
    public static Optional<Path> unwrap(Path workingFolder, Path given, String tests) {
        Path folder = workingFolder.resolve(given);
        if (Files.exists(folder.resolve(ProjectFile.NAME)) || Files.isDirectory(folder.resolve(tests))) {
            return Optional.of(given);
        }
        List<Path> content = entries(folder).stream()
                .filter(entry -> !FileNames.isHidden(entry) && !entry.endsWith(MAC_FOLDER))
                .filter(entry -> Strays.whatIs(entry).isEmpty() || Files.isDirectory(entry))
                .toList();
        return content.size() == 1 && Files.isDirectory(content.get(0), LinkOption.NOFOLLOW_LINKS)
                ? unwrap(workingFolder, given.resolve(content.get(0).getFileName()), tests)
                : Optional.empty();
    }

    /** None for what cannot be listed: the build says why. */
    private static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
