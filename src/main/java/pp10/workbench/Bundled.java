package pp10.workbench;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import pp10.project.FileNames;

/** Reads a folder that ships with the product, whether it is in the jar or, while developing, on the disk. */
public final class Bundled {
    /** What to do with the folder. Its paths are of no use afterwards. */
    @FunctionalInterface
    public interface Visit<T> {
        T in(Path folder) throws IOException;
    }

    private Bundled() {}

    public static <T> T read(String folder, Visit<T> visit) throws IOException {
        URL url = Bundled.class.getResource("/" + folder);
        if (url == null) {
            throw new NoSuchFileException(folder);
        }
        try {
            if (!url.getProtocol().equals("jar")) {
                return visit.in(Path.of(url.toURI()));
            }
            URL jar = ((JarURLConnection) url.openConnection()).getJarFileURL();
            try (FileSystem inside = FileSystems.newFileSystem(Path.of(jar.toURI()))) {
                return visit.in(inside.getPath("/" + folder));
            }
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    /** The twin of a file in a language, such as {@code README.fr.md}, if there is one; or else the file itself. */
    public static Path translated(Path file, Locale language) {
        Path twin = file.resolveSibling(
                FileNames.stem(file) + "." + language.getLanguage() + "." + FileNames.extension(file));
        return Files.exists(twin) ? twin : file;
    }
}
