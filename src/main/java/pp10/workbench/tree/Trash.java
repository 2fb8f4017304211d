package pp10.workbench.tree;

import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import pp10.project.FileNames;

/** Puts a file where the desktop can give it back. */
final class Trash {
    private Trash() {}

    /** Java knows the trash of Windows and macOS. On Linux, {@code trash} is laid out as freedesktop.org specifies. */
    static void put(Path file, Path trash) throws IOException {
        if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.MOVE_TO_TRASH)) {
            if (!Desktop.getDesktop().moveToTrash(file.toFile())) {
                throw new AccessDeniedException(file.toString());
            }
            return;
        }
        Path files = Files.createDirectories(trash.resolve("files"));
        Path infos = Files.createDirectories(trash.resolve("info"));
        String name = FileNames.name(file);
        for (int number = 2;
                Files.exists(files.resolve(name), LinkOption.NOFOLLOW_LINKS)
                        || Files.exists(infos.resolve(name + ".trashinfo"));
                number++) {
            name = FileNames.name(file) + "." + number;
        }
        String date =
                DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss").format(LocalDateTime.now(ZoneId.systemDefault()));
        Path info = Files.writeString(
                infos.resolve(name + ".trashinfo"),
                "[Trash Info]\nPath=" + file.toUri().getRawPath().replaceFirst("/$", "") + "\nDeletionDate=" + date
                        + "\n",
                StandardOpenOption.CREATE_NEW);
        try {
            Files.move(file, files.resolve(name));
        } catch (IOException e) {
            Files.delete(info);
            throw e;
        }
    }
}
