package pp10.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import pp10.cli.Shell;
import pp10.source.Code;

/** Runs the examples in the pages on the language and on errors. */
class ManualTest {
    private static final Pattern PRINTF = Pattern.compile("\\$ printf '(.*)' > (\\S+)");

    static List<Example> languageExamples() throws IOException {
        String french = Files.readString(Path.of("docs/language.fr.md"))
                .replace("// affiche :", "// prints:")
                .replace("// saisie :", "// input:");
        return blocks(Files.readString(Path.of("docs/language.md")) + french, "pascal").stream()
                .distinct()
                .map(text -> new Example(text.lines().findFirst().orElseThrow(), text))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("languageExamples")
    void theLanguageDoesWhatItsPageSays(Example example, @TempDir Path folder) {
        example.verify(folder);
    }

    /** Only the workbench can leave an operand unresolved, so that code has a section and no example. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "UNRESOLVED_OPERAND")
    void eachCodeHasAnExampleThatDrawsIt(Code code, @TempDir Path folder) throws IOException {
        String page = Files.readString(Path.of("docs/errors.md"));
        assertThat(page).containsOnlyOnce("\n### " + code + "\n");
        String section = page.split("\n### " + code + "\n", -1)[1].split("\n##", -1)[0];
        if (section.contains("```pascal")) {
            String text = blocks(section, "pascal").get(0);
            assertThat(text).contains(": " + code);
            new Example(code.toString(), text).verify(folder);
        } else {
            assertThat(perform(blocks(section, "console").get(0), new Shell(folder)))
                    .contains("[" + code + "]");
        }
    }

    /** Carries out the commands, and gives what the last one says on standard error. */
    private static String perform(String commands, Shell shell) {
        String err = "";
        for (String command : commands.lines().toList()) {
            Matcher printf = PRINTF.matcher(command);
            if (printf.matches()) {
                shell.write(printf.group(2), printf.group(1).translateEscapes().getBytes(StandardCharsets.ISO_8859_1));
            } else {
                err = shell.pp10(command.substring("$ pp10 ".length())).err();
            }
        }
        return err;
    }

    private static List<String> blocks(String page, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(page)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
