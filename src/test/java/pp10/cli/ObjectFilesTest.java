package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjectFilesTest extends CommandLineTestBase {
    /** As little as a student's own compiler has to write. */
    private static final String BY_HAND = """
            pp10-object 1
            module counter code 8 data 2
            export 1 var count
            export 0 procedure bump
            import main step
            0 LDA 1
            1 LDA 1
            2 LDV
            3 LDA ?
            4 LDV
            5 ADD
            6 STO
            7 RET
            relocate data 0 1
            fixup main step 3
            end
            """;

    @Test
    void aFaultInAnObjectWithNoLinesIsPlacedByItsOffset() {
        shell.write("counter.ppo", BY_HAND.replace("5 ADD", "5 DIV"));
        shell.write("main.pp", """
                program main; import from counter : procedure bump; export : step;
                var step; begin bump end.
                """);
        assertThat(shell.pp10("run main.pp").err())
                .contains("in module counter, at its instruction 5, which is at address");
    }

    @Test
    void soIsACallFromIt() {
        shell.write("caller.ppo", """
                pp10-object 1
                module caller code 5 data 0
                export 0 procedure go
                0 INT 0
                1 CAL 2
                2 LDI 1
                3 LDI 0
                4 DIV
                relocate code 1
                end
                """);
        shell.write("main.pp", "program main; import from caller : procedure go; begin go end.");
        assertThat(shell.pp10("run main.pp").err()).contains("called from module caller, at its instruction 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ENT 0 | LEV   | RET 3 | ''
            ENT 0 | LEV   | RET   | at instruction 3, but to drop its arguments it needs
            ENT 0 | LEV   | RET 2 | RET 3
            ENT 0 | INT 0 | RET 3 | put LEV before the RET
            INT 1 | LEV   | RET 3 | start it with ENT
            ENT 0 | LEV   | INT 0 | runs on past instruction 3
            """)
    void aRoutineThatBreaksTheCallingConventionDrawsAWarning(String first, String second, String last, String warning) {
        shell.write("m.ppo", """
                pp10-object 1
                module m code 4 data 0
                export 0 procedure p(a: array[1..2] of char; var b: array[1..9] of char)
                0 %s
                1 BRN 2
                2 %s
                3 %s
                relocate code 1
                end
                """.formatted(first, second, last));
        Shell.Result result = shell.pp10("dump m.ppo");
        assertThat(result.status()).isZero();
        assertThat(result.diagnostics()).hasSize(warning.isEmpty() ? 0 : 1);
        assertThat(result.err()).contains(warning);
    }

    @Test
    void anErrorPointsAtTheNumberThatIsWrong() {
        String object = "pp10-object 1\nmodule m code 2 data 0\nimport p x\n0 LDA ?\n1 RET\nfixup p x 0\nend\n";
        shell.write("m.ppo", object.replace("code 2", "code 3"));
        assertThat(shell.pp10("dump m.ppo").err()).startsWith("m.ppo:2:15:");
        shell.write("m.ppo", object.replace("x 0", "x 1"));
        assertThat(shell.pp10("dump m.ppo").err()).startsWith("m.ppo:6:11:").contains("'RET', which has no hole");
    }

    @Test
    void anObjectWrittenByHandLinksWithOurs() {
        writeWorkedExample();
        shell.write("mine.ppo", BY_HAND);
        assertThat(shell.ok("link main.pp mine.ppo --listing").joined()).isEqualTo(WORKED_LISTING);
    }

    @Test
    void caseCommentsAndLineEndsDoNotMatter() {
        writeWorkedExample();
        String untidy = "\uFEFF# by hand\n\n"
                + BY_HAND.toUpperCase(Locale.ROOT).replace("\n", "\t# x\r\n").replace("LDA ?", "lda 0") + "\n\n";
        shell.write("mine", untidy);
        assertThat(shell.ok("link main.pp mine --listing").joined()).isEqualTo(WORKED_LISTING);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            pp10-object 1     | pp10-object 7         | 1  | version 7 of the format, and this pp10 reads up to version 1
            pp10-object 1     | object                | 1  | expected 'pp10-object'
            code 8            | code 9                | 2  | code size of 9
            export 1 var      | export 2 var          | 3  | does not fit
            var count         | count                 | 3  | say what 'count' is
            var count         | var count: node       | 3  | no 'type' line above defines 'node'
            procedure bump    | procedure count       | 4  | given twice
            import main step  | import main stop      | 15 | needs a line 'import main step'
            main step 3       | main step 2           | 15 | which has no hole
            import main step  | import main procedure step | 15 | imported as a procedure
            0 LDA 1           | 0 LDA 2               | 6  | points outside the data
            2 LDV             | 3 LDV                 | 8  | numbered 3, but its index is 2
            2 LDV             | 2 LVD                 | 8  | did you mean 'LDV'?
            2 LDV             | 2 LDV 4               | 8  | takes no operand
            data 0 1          | data 0                | 7  | add 'relocate data 1'
            data 0 1          | data 0 1 1            | 14 | already has a relocation
            data 0 1          | data 0 1 2            | 14 | not a data address
            relocate data     | relocate code         | 14 | not a code address
            7 RET             | 7 RET 99999999999     | 13 | must be from 0 to
            """)
    void anInconsistentObjectIsRefusedAtItsLine(String right, String wrong, int line, String explanation) {
        Shell.Result result =
                shell.write("mine.ppo", BY_HAND.replace(right, wrong)).pp10("dump mine.ppo");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.diagnostics()).singleElement().asString().matches("mine.ppo:" + line + "(:\\d+)? bad-object");
        assertThat(result.err()).contains(explanation);
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter.ppo", "main.ppx", "lib.ppa", "lib.pps"})
    void aFileCutOffAtAnyLineIsRefused(String file) {
        writeWorkedExample();
        List.of(
                        "compile counter.pp",
                        "link main.pp",
                        "archive counter.pp -o lib.ppa",
                        "link --shared counter.pp -o lib.pps")
                .forEach(shell::ok);
        String whole = shell.read(file).stripTrailing();
        for (int end = 0; end >= 0; end = whole.indexOf('\n', end + 1)) {
            shell.write(file, whole.substring(0, end));
            assertThat(shell.pp10("dump " + file).diagnostics())
                    .singleElement()
                    .asString()
                    .matches(file + ":\\d+.* bad-object");
        }
    }

    @Test
    void theSameSourceGivesTheSameBytesInAnyFolder() {
        for (String folder : List.of("one", "two/deeper")) {
            writeCaller(folder + "/main.pp");
            writeGreeter(folder + "/greeter.pp", 1);
            shell.ok("compile " + folder + "/greeter.pp");
            shell.ok("link " + folder + " -o " + folder + "/main.ppx");
        }
        assertThat(shell.read("one/greeter.ppo")).isEqualTo(shell.read("two/deeper/greeter.ppo"));
        assertThat(shell.read("one/main.ppx")).isEqualTo(shell.read("two/deeper/main.ppx"));
    }

    @Test
    void dumpShowsSymbolsFixupsAndRelocations() {
        writeWorkedExample();
        shell.ok("compile counter.pp");
        assertThat(shell.ok("dump counter.ppo").out())
                .startsWith("module counter: code 8, data 2\n")
                .containsPattern("count +data +1 +export +var count: integer")
                .containsPattern("calls +data +0 +private")
                .containsPattern("main +step +3")
                .containsPattern("0 +LDA 1 +data +counter.pp:7")
                .containsPattern("3 +LDA \\?main.step");
    }
}
