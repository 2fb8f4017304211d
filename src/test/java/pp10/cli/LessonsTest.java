package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
    private static final Path LESSONS = Path.of("projects-examples");

    /** These fail on purpose, and their tests pass once they are mended. */
    private static final Set<String> BROKEN = Set.of("link-errors", "stale-object");

    private final Shell lessons = new Shell(LESSONS.toAbsolutePath());

    @TempDir
    Path folder;

    static List<String> names() throws IOException {
        try (Stream<Path> entries = Files.list(LESSONS)) {
            return entries.filter(Files::isDirectory)
                    .map(path -> path.getFileName().toString())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void eachIsListedAndExplainedAndPassesItsTests(String name) {
        for (String readme : List.of("README.md", "README.fr.md")) {
            assertThat(lessons.read(readme)).contains("(" + name + "/" + readme + ")");
            assertThat(lessons.read(name + "/" + readme)).containsPattern("\n1\\. .*\\?\n2\\. .*\\?\n$");
        }
        assertThat(lessons.pp10("test " + name).status()).isEqualTo(BROKEN.contains(name) ? 1 : 0);
    }

    @Test
    void theGalleryShowsFiveErrorsWhoseHintsMendIt() {
        assertThat(lessons.pp10("check link-errors").diagnostics())
                .map(error -> error.split(" ")[1])
                .containsExactly("type-mismatch", "missing-symbol", "not-exported", "kind-mismatch", "missing-module");
        Shell mended = copyOf("link-errors", "main.pp", "bank.pp", "clock.pp", "tests/mended.out");
        mended.write("bank.pp", mended.read("bank.pp").replace("export : ", "export : fees, "));
        mended.write(
                "main.pp",
                mended.read("main.pp")
                        .replace(": deposit;", ": procedure deposit(amount: real);")
                        .replace(": operations;", ": function operations: integer;")
                        .replace("shwo", "show")
                        .replace("clokc", "clock"));
        mended.ok("test .");
    }

    @Test
    void theStaleObjectLinksOnceItIsCompiledAgain() {
        Shell copy = copyOf("stale-object", "main.pp", "geometry.pp", "report.src", "report.ppo", "tests/mended.out");
        assertThat(copy.pp10("check .").diagnostics()).containsExactly("report.src:2:33 type-mismatch");
        copy.ok("compile report.src");
        copy.ok("test .");
    }

    @ParameterizedTest
    @CsvSource({
        "library/tools.ppa, archive library/src/fractions.src library/src/numbers.src library/src/dice.src",
        "shared-library/tax.pps, link shared-library/src/tax.src --shared"
    })
    void aLibraryIsWhatItsSourcesMake(String library, String command) {
        lessons.call(
                "",
                Stream.concat(
                                Stream.of(command.split(" ")),
                                Stream.of("-o", folder.resolve("made").toString()))
                        .toArray(String[]::new));
        assertThat(folder.resolve("made")).hasContent(lessons.read(library));
    }

    @Test
    void oneVariableIsAt36Then1036Then5036() {
        assertThat(lessons.ok("dump relocation/ledger.pp").out()).containsPattern("total +data +36 ");
        assertThat(lessons.ok("link relocation --map").out()).containsPattern("ledger.total +data +36 \\+ 1000 +1036 ");
        assertThat(lessons.pp10("run relocation --data-base 4000 --trace instructions", "5")
                        .err())
                .containsPattern("LDA +5036");
    }

    @Test
    void theListingCountsDown() {
        assertThat(lessons.pp10("run own-compiler/countdown.pcode", "3").joined())
                .isEqualTo("3,2,1");
    }

    private Shell copyOf(String lesson, String... files) {
        Shell copy = new Shell(folder);
        Stream.of(files).forEach(file -> copy.write(file, lessons.read(lesson + "/" + file)));
        return copy;
    }
}
