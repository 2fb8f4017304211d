package pp10.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pp10.cli.Shell;

/**
 * A small program that says in its own comments what it must do. The suite and the manual are both made of these.
 *
 * <ul>
 *   <li>{@code // input: TEXT} is a line of standard input, and {@code // prints: TEXT} a line of standard output;
 *   <li>{@code // error: CODE}, {@code // warning: CODE} and {@code // fault: CODE} stand on the line that draws them;
 *   <li>{@code // says: TEXT} is part of a message, and {@code // listing: A, B} the whole linked code;
 *   <li>{@code // options: WORDS} go to {@code pp10 run}.
 * </ul>
 *
 * Each further line that starts with {@code module} or {@code program} opens a file of its own.
 */
record Example(String name, String text) {
    private static final Pattern MARK = Pattern.compile("// (error|warning|fault): ([a-z-]+)");
    private static final Pattern HEADER = Pattern.compile("(?i)(module|program) \\w.*");

    void verify(Path folder) {
        Shell shell = new Shell(folder);
        String files = String.join(" ", writeUnits(shell));
        String input = comments("input").stream().map(line -> line + "\n").collect(Collectors.joining());
        Shell.Result result = shell.pp10(
                String.join(" ", "run", files, String.join(" ", comments("options")))
                        .strip(),
                input);

        List<String> expected = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            for (Matcher mark = MARK.matcher(lines.get(i)); mark.find(); ) {
                expected.add((i + 1) + " " + mark.group(2));
            }
        }
        List<String> found = result.diagnostics().stream()
                .map(headline -> headline.replaceFirst("^[^ :]*:(\\d+)\\S*", "$1"))
                .toList();
        assertThat(found).as("%s%n%s", name, result.err()).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(result.out().lines().map(String::stripTrailing))
                .as(name)
                .containsExactlyElementsOf(comments("prints"));
        assertThat(result.status())
                .as(name)
                .isIn(
                        text.contains("// error:")
                                ? List.of(1)
                                : text.contains("// fault:") ? List.of(3, 4) : List.of(0));
        comments("says").forEach(words -> assertThat(result.err()).as(name).contains(words));
        if (!comments("listing").isEmpty()) {
            assertThat(shell.ok("link " + files + " --listing").out().lines())
                    .as(name)
                    .containsExactly(String.join(", ", comments("listing")).split(", "));
        }
    }

    /** Each unit is moved down by empty lines, so that its lines have the numbers that they have here. */
    private List<String> writeUnits(Shell shell) {
        List<StringBuilder> units = new ArrayList<>(List.of(new StringBuilder()));
        boolean hasHeader = false;
        int count = 0;
        for (String line : text.lines().toList()) {
            if (HEADER.matcher(line).matches()) {
                if (hasHeader) {
                    units.add(new StringBuilder("\n".repeat(count)));
                }
                hasHeader = true;
            }
            units.get(units.size() - 1).append(line).append('\n');
            count++;
        }
        List<String> files = new ArrayList<>();
        for (StringBuilder unit : units) {
            files.add("unit" + files.size() + ".pp");
            shell.write(files.get(files.size() - 1), unit.toString());
        }
        return files;
    }

    private List<String> comments(String kind) {
        return Pattern.compile("(?m)// " + kind + ":(?: (.*))?$")
                .matcher(text)
                .results()
                .map(match -> Objects.toString(match.group(1), ""))
                .toList();
    }

    static List<Example> suite() throws IOException {
        List<Example> examples = new ArrayList<>();
        Path root = Path.of("src/test/resources/programs");
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                examples.add(new Example(root.relativize(file).toString(), Files.readString(file)));
            }
        }
        return examples;
    }

    @Override
    public String toString() {
        return name;
    }
}
