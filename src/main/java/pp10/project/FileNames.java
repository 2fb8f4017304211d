package pp10.project;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** The parts of a file's name, and the extensions that students give their sources. */
public final class FileNames {
    /** A file with one of these is a source only if it opens like a unit. */
    private static final Set<String> PERHAPS_SOURCE = Set.of("p", "pas", "pascal", "txt", "");

    private FileNames() {}

    public static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** In lower case, with no dot. */
    public static String extension(Path path) {
        String name = name(path);
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public static String stem(Path path) {
        return stem(name(path));
    }

    static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? name : name.substring(0, dot);
    }

    public static boolean isPerhapsSource(Path path) {
        return PERHAPS_SOURCE.contains(extension(path));
    }

    /** The name of a file beside another, as diagnostics show them. */
    public static String sibling(String shown, String fileName) {
        return shown.substring(0, shown.lastIndexOf('/') + 1) + fileName;
    }

    /** A path as diagnostics show it: tidy, and with forward slashes on every system. */
    public static String shown(Path path) {
        String text = path.toString().replace(path.getFileSystem().getSeparator(), "/");
        return text.replaceAll("(^|(?<=/))\\./", "");
    }
}
