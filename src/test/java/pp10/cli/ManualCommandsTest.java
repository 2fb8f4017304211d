package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands that the manual shows. A block fenced as {@code ```text NAME} is a file; one fenced as
 * {@code ```console} holds commands, each followed by all that it prints. The page of errors has a test of its own.
 */
class ManualCommandsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)(?: (\\S+))?\n(.*?)^```$");
    private static final Pattern COMMAND = Pattern.compile("(?:echo (.*) \\| )?(?:\\./)?pp10 (.*?)( > /dev/null)?");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md"), Path.of("README.fr.md"), Path.of("CONTRIBUTING.md")), docs)
                    .filter(page -> page.toString().endsWith(".md") && Files.exists(page))
                    .toList();
        }
    }

    static List<Path> pagesWithCommands() throws IOException {
        return pages().stream()
                .filter(page -> new Shell(Path.of("")).read(page.toString()).contains("```console\n"))
                .filter(page -> !page.endsWith("errors.md"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void eachCommandPrintsWhatThePageShows(Path page, @TempDir Path folder) throws IOException {
        Shell shell = new Shell(folder);
        try (Stream<Path> lessons = Files.walk(Path.of("projects-examples"))) {
            for (Path path : lessons.toList()) {
                Files.copy(path, folder.resolve(path));
            }
        }
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            if (block.group(2) != null) {
                shell.write(block.group(2), block.group(3));
            } else if (block.group(1).equals("console")) {
                Stream.of(block.group(3).split("(?m)^\\$ ")).skip(1).forEach(step -> check(shell, step));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachLinkLeadsToAFileAndAHeading(Path page) throws IOException {
        String prose = BLOCK.matcher(Files.readString(page)).replaceAll("").replaceAll("`[^`]*`", "");
        for (Matcher link = Pattern.compile("]\\(([^):#]*)(?:#([^)]*))?\\)").matcher(prose); link.find(); ) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target))
                        .as(link.group())
                        .filteredOn(line -> line.startsWith("#"))
                        .map(heading -> heading.toLowerCase(Locale.ROOT)
                                .replaceAll("[^\\w -]", "")
                                .strip()
                                .replace(' ', '-'))
                        .contains(link.group(2));
            }
        }
    }

    private static void check(Shell shell, String step) {
        String[] commandAndOutput = step.split("\n", 2);
        Matcher command = COMMAND.matcher(commandAndOutput[0]);
        assertThat(command.matches()).as(commandAndOutput[0]).isTrue();
        Shell.Result result = shell.pp10(command.group(2), Objects.toString(command.group(1), ""));
        String printed = result.err() + (command.group(3) == null ? result.out() : "");
        assertThat(printed.stripTrailing()).as(commandAndOutput[0]).isEqualTo(commandAndOutput[1].stripTrailing());
    }
}
