package pp10.workbench.start;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import pp10.workbench.Bundled;

/** What a new file starts with. The texts are in {@code resources/templates}, with {@code NAME} for the unit's name. */
public enum Template {
    PROGRAM,
    MODULE,
    ASSEMBLY;

    public String fileName(String unit) {
        return unit + (this == ASSEMBLY ? ".pasm" : ".pp");
    }

    /** Writes the unit's file in a folder. It never replaces a file. */
    public Path create(Path folder, String unit, Locale language, Charset encoding) throws IOException {
        String file = fileName(name().toLowerCase(Locale.ROOT));
        String text = Bundled.read(
                "templates", templates -> Files.readString(Bundled.translated(templates.resolve(file), language)));
        return Files.writeString(
                folder.resolve(fileName(unit)), text.replace("NAME", unit), encoding, StandardOpenOption.CREATE_NEW);
    }
}
