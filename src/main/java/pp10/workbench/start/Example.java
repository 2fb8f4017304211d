package pp10.workbench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import pp10.project.FileNames;
import pp10.workbench.Bundled;

/** A project that ships with the product. Its title and summary are the heading and first sentence of its README. */
record Example(String name, String title, String summary) {
    private static final String FOLDER = "projects-examples";

    /** In the order in which the README of their folder links to them. */
    static List<Example> all(Locale language) throws IOException {
        return Bundled.read(FOLDER, folder -> {
            List<Example> examples = new ArrayList<>();
            try (Stream<Path> entries = Files.list(folder)) {
                for (Path example : entries.filter(Files::isDirectory).sorted().toList()) {
                    examples.add(describe(example, language));
                }
            }
            String index = Files.readString(folder.resolve("README.md"));
            examples.sort(Comparator.comparing(
                    example -> index.indexOf("(" + example.name() + "/"), Integer::compareUnsigned));
            return examples;
        });
    }

    /** Copies it into a folder that does not exist yet. */
    Path copyTo(Path target) throws IOException {
        return Bundled.read(FOLDER, folder -> {
            Path source = folder.resolve(name);
            try (Stream<Path> paths = Files.walk(source)) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    Path copy = target.resolve(source.relativize(file).toString());
                    Files.createDirectories(copy.resolveSibling(""));
                    Files.write(copy, Files.readAllBytes(file), StandardOpenOption.CREATE_NEW);
                }
            }
            return target;
        });
    }

    private static Example describe(Path folder, Locale language) throws IOException {
        String name = FileNames.name(folder);
        Path readme = Bundled.translated(folder.resolve("README.md"), language);
        String[] paragraphs = Files.exists(readme) ? Files.readString(readme).split("\\R\\R+", 3) : new String[0];
        if (paragraphs.length < 2) {
            return new Example(name, name, "");
        }
        String sentence = plain(paragraphs[1]).replaceFirst("(?<=[.!?]) \\p{Lu}.*", "");
        return new Example(name, plain(paragraphs[0]), sentence);
    }

    private static String plain(String markdown) {
        return markdown.replaceAll("[#*`]", "").replaceAll("\\s+", " ").strip();
    }
}
