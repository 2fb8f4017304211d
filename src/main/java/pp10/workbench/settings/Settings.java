package pp10.workbench.settings;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;
import javax.swing.Timer;
import pp10.project.SafeFiles;

/**
 * Named values that outlast the window, in a properties file. A value that is missing or makes no sense gives way to
 * its default, so a damaged file costs only the settings. Changes are written in the background, and merged with those
 * of any other window.
 */
public final class Settings {
    private static final int WRITE_DELAY_MILLIS = 500;

    private final Path file;
    private final Executor disk;
    private final Properties values;
    private final Map<String, String> unwritten = new HashMap<>();
    private final Timer writer = new Timer(WRITE_DELAY_MILLIS, event -> flush());

    /** Reads the file, so it is not for the event thread. */
    public Settings(Path file, Executor disk) {
        this.file = file;
        this.disk = disk;
        this.values = read(file);
        writer.setRepeats(false);
    }

    public String text(String key, String otherwise) {
        return values.getProperty(key, otherwise);
    }

    public boolean flag(String key, boolean otherwise) {
        return Boolean.parseBoolean(text(key, String.valueOf(otherwise)));
    }

    public int number(String key, int otherwise, int least, int most) {
        try {
            int value = Integer.parseInt(text(key, ""));
            return least <= value && value <= most ? value : otherwise;
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public List<String> list(String key) {
        return text(key, "").lines().toList();
    }

    public void put(String key, Object value) {
        String text = value.toString();
        if (!text.equals(values.setProperty(key, text))) {
            unwritten.put(key, text);
            writer.start();
        }
    }

    /** The items must hold no line end. */
    public void putList(String key, List<String> items) {
        put(key, String.join("\n", items));
    }

    /** Hands what has changed to the disk now. */
    public void flush() {
        writer.stop();
        if (!unwritten.isEmpty()) {
            Map<String, String> changes = Map.copyOf(unwritten);
            unwritten.clear();
            disk.execute(() -> write(changes));
        }
    }

    private void write(Map<String, String> changes) {
        Properties merged = read(file);
        merged.putIfAbsent("version", "1");
        merged.putAll(changes);
        try {
            StringWriter text = new StringWriter();
            merged.store(text, "PP10 Workbench");
            Files.createDirectories(file.toAbsolutePath().getParent());
            SafeFiles.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            // With a home folder that is full or read-only, the settings last as long as the window.
        }
    }

    private static Properties read(Path file) {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
            return properties;
        } catch (IOException | IllegalArgumentException e) {
            return new Properties();
        }
    }
}
