package pp10.workbench.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The projects that were opened last, the latest first. */
public record RecentProjects(Settings settings) {
    private static final String KEY = "recent";
    private static final int LIMIT = 8;

    public List<Path> list() {
        List<Path> folders = new ArrayList<>();
        for (String line : settings.list(KEY)) {
            try {
                folders.add(Path.of(line));
            } catch (InvalidPathException e) {
                // A damaged entry costs only itself.
            }
        }
        return folders.stream().filter(Path::isAbsolute).toList();
    }

    public void add(Path folder) {
        store(Stream.concat(Stream.of(folder), list().stream()));
    }

    public void remove(Path folder) {
        store(list().stream().filter(other -> !other.equals(folder)));
    }

    private void store(Stream<Path> folders) {
        settings.putList(
                KEY, folders.distinct().limit(LIMIT).map(Path::toString).toList());
    }
}
