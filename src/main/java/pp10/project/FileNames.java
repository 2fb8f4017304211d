package pp10.project;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import pp10.source.Message;

/** The parts of a file's name, and the extensions that students give their sources. */
public final class FileNames {
    /** A file with one of these is a source only if it opens like a unit. */
    private static final Set<String> PERHAPS_SOURCE = Set.of("p", "pas", "pascal", "txt", "");

    /** Windows keeps these names for devices, with any extension, and drops a dot at the end. */
    private static final Pattern RESERVED = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?|.*\\.");

    private FileNames() {}

    /** The reason why a text cannot name a file on every system that a project may be taken to. */
    public static Optional<Message> check(String name) {
        if (!name.matches("(?!\\.)[^/\\\\:*?\"<>|\\p{Cc}]+")) {
            return Optional.of(Message.of("project.bad-file-name"));
        }
        return RESERVED.matcher(name).matches() ? Optional.of(Message.of("project.reserved-name")) : Optional.empty();
    }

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

    public static boolean isHidden(Path path) {
        return name(path).startsWith(".");
    }

    /** The file that a user has named from a folder; or none, if no file can have that name on this system. */
    static Optional<Path> resolve(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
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
        return text.contains("./") ? text.replaceAll("(^|(?<=/))\\./", "") : text;
    }
}
