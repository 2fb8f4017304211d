package pp10.project;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Place;
import pp10.source.Position;
import pp10.source.SourceText;

/** What a folder's {@code pp10.toml} sets. Each setting keeps its place, for the errors that only show up later. */
public record ProjectFile(@Nullable Setting main, List<Setting> order, List<Setting> libraries, Charset encoding) {
    public static final String NAME = "pp10.toml";
    public static final ProjectFile DEFAULT = new ProjectFile(null, List.of(), List.of(), StandardCharsets.UTF_8);

    private static final List<String> KEYS = List.of("main", "order", "libraries", "encoding");

    /** A value, and where it is set. */
    public record Setting(String value, Place place) {}

    /** The settings of a folder, which are the defaults if it has no project file. */
    public static ProjectFile of(Path folder, String shownName) throws DiagnosticException {
        Path path = folder.resolve(NAME);
        if (!Files.exists(path)) {
            return DEFAULT;
        }
        InputFile file = InputFile.read(path, shownName, StandardCharsets.UTF_8);
        Diagnostic problem = file.problem();
        if (problem != null) {
            throw new DiagnosticException(Diagnostic.of(Code.BAD_PROJECT, problem.place(), problem.message()));
        }
        return parse(file.text());
    }

    public static ProjectFile parse(SourceText text) throws DiagnosticException {
        return new Parser(text).parse();
    }

    /** A class of its own, so that the TOML library is loaded only when there is a file to parse. */
    private static final class Parser {
        private final String name;
        private final TomlParseResult toml;

        Parser(SourceText text) {
            name = text.name();
            toml = Toml.parse(IntStream.rangeClosed(1, text.lineCount())
                    .mapToObj(text::line)
                    .collect(Collectors.joining("\n")));
        }

        ProjectFile parse() throws DiagnosticException {
            if (toml.hasErrors()) {
                TomlParseError error = toml.errors().get(0);
                throw error(
                        place(error.position()), Message.of("project.not-toml", String.valueOf(error.getMessage())));
            }
            for (String key : toml.keySet()) {
                if (!KEYS.contains(key)) {
                    throw error(placeOf(key), Message.of("project.unknown-key", key, KEYS));
                }
            }
            return new ProjectFile(
                    string("main"), strings("order"), strings("libraries"), encoding(string("encoding")));
        }

        private static Charset encoding(@Nullable Setting setting) throws DiagnosticException {
            if (setting == null) {
                return StandardCharsets.UTF_8;
            }
            try {
                return Charset.forName(setting.value());
            } catch (IllegalArgumentException e) {
                throw error(setting.place(), Message.of("project.unknown-encoding", setting.value()));
            }
        }

        private @Nullable Setting string(String key) throws DiagnosticException {
            Object value = toml.get(key);
            if (value != null && !(value instanceof String)) {
                throw error(placeOf(key), Message.of("project.not-a-string", key));
            }
            return value == null ? null : new Setting((String) value, placeOf(key));
        }

        private List<Setting> strings(String key) throws DiagnosticException {
            Object value = toml.get(key);
            if (value == null) {
                return List.of();
            }
            if (!(value instanceof TomlArray array) || !array.toList().stream().allMatch(String.class::isInstance)) {
                throw error(placeOf(key), Message.of("project.not-a-list", key));
            }
            return IntStream.range(0, array.size())
                    .mapToObj(i -> new Setting(array.getString(i), place(array.inputPositionOf(i))))
                    .toList();
        }

        private Place placeOf(String key) {
            return place(toml.inputPositionOf(List.of(key)));
        }

        private Place place(@Nullable TomlPosition position) {
            return position == null
                    ? Place.ofFile(name)
                    : new Place(name, new Position(position.line(), position.column()), 1);
        }

        private static DiagnosticException error(Place place, Message message) {
            return new DiagnosticException(Code.BAD_PROJECT, place, message);
        }
    }
}
