package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import pp10.grading.Grader;
import pp10.grading.Submission;
import pp10.grading.Verdict;

class GradingTest extends CommandLineTestBase {
    private static final String DOUBLE = "program main; var n; begin read(n); write(n + n) end.";

    @BeforeEach
    void writeTests() {
        shell.write("marking/small.in", "21")
                .write("marking/small.out", "42\n")
                .write("marking/zero.in", "0\n")
                .write("marking/zero.out", "0");
    }

    @Test
    void twoUnitsInOneFileAndALoneDocumentAreNamedAsSuch() {
        String program = "program p; import from m : x; begin write(x) end.\n";
        String module = "module m; export : x; var x; end.\n";
        shell.write("a/tp.pp", program + module)
                .write("b/tp.pp", module + program)
                .write("c.rtf", "{\\rtf1 program p;}");
        assertThat(shell.pp10("test a b c.rtf --tests marking").out())
                .containsSubsequence(
                        "missing-module",
                        "a/tp.pp:2:1: a file holds one unit",
                        "no-program",
                        "b/tp.pp:2:1: a file holds one unit",
                        "c.rtf: error[syntax]: this is a document");
    }

    @Test
    void aSubmissionWithNoOneProgramIsToldWhatWasHandedIn() {
        shell.write("twice/main.pp", DOUBLE)
                .write("twice/v2/main.pp", DOUBLE.replace("n + n", "2 * n"))
                .write("headed/tp.txt", "Name: Bruno\n" + DOUBLE)
                .write("packed.zip", new byte[] {'P', 'K', 3, 4, (byte) 0xAD})
                .write("old.pp", new byte[] {'\'', (byte) 0xE9, '\''});
        assertThat(shell.pp10("test twice headed packed.zip old.pp --tests marking")
                        .out())
                .containsSubsequence(
                        "several-programs",
                        "| twice/main.pp: program main | twice/v2/main.pp: program main",
                        "no-program",
                        "| headed/tp.txt: this file does not start with 'program NAME;'",
                        "FAIL  packed.zip",
                        "unpack it",
                        "FAIL  old.pp",
                        "--encoding");
        shell.write("a/tp/all.zip", "")
                .write("b/tp.docx", "")
                .write("c/main.pp10", DOUBLE)
                .write("d/README.md", "");
        assertThat(shell.pp10("test a b c d --tests marking").out())
                .containsSubsequence(
                        "a/tp/all.zip: this is an archive",
                        "b/tp.docx: this is a document",
                        "c/main.pp10: in a folder, a source's name ends",
                        "FAIL  d",
                        "holds no source");
    }

    @Test
    void eachSubmissionFailsAloneAndSaysWhy() {
        shell.write("loop/main.pp", "program main; begin while true do end.")
                .write("broken/main.pp", "program main; begin write(x) end.")
                .write("right/tp.txt", DOUBLE)
                .write("square.pp", DOUBLE.replace("+", "*"))
                .write("flood/main.pp", "program main; begin while true do write(1) end.")
                .write(
                        "fault/main.pp",
                        "program main; var n; begin read(n); write(n + n); write(1 / n - 1 / n : 0) end.")
                .write("empty/readme.md", "Sorry.");
        Shell.Result result = shell.pp10(
                "test loop broken right square.pp flood fault empty --tests marking --max-steps 9000 --max-output 99");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .containsSubsequence(
                        "FAIL  loop: 0 of 2",
                        "small, zero: loop/main.pp:1: error[step-limit]",
                        "FAIL  broken: 0 of 2",
                        "small, zero: broken/main.pp:1:27: error[undeclared-name]",
                        "ok    right: 2 of 2",
                        "FAIL  square.pp: 1 of 2",
                        "small: line 1: expected '42', but got '441'",
                        "FAIL  flood",
                        "output-limit",
                        "FAIL  fault",
                        "small: line 2: expected nothing more, but got '0'",
                        "zero: fault/main.pp:1: error[division-by-zero]",
                        "FAIL  empty",
                        "no-program",
                        "3 passed, 11 failed");
    }

    @Test
    void lineEndsAndTrailingSpacesFailNothing() {
        shell.write("p/main.pp", "program main; var a, b; begin read(a, b); writeln(a, ' '); writeln; writeln(b) end.")
                .write("p/tests/dos.IN", "\uFEFF1\r\n2\r\n")
                .write("p/tests/dos.out", "\uFEFF1\r\n\r\n2\t\r\n\r\n")
                .write("p/tests/._dos.out", "left by a Mac");
        assertThat(shell.ok("test p").out()).endsWith("1 passed, 0 failed\n");
        shell.write("p/tests/dos.out", " 1\n\n2\n");
        assertThat(shell.pp10("test p").status()).isEqualTo(1);
    }

    @Test
    void namesAndOutputsStayTextInCsvAndXml() throws Exception {
        shell.write("=1+1/main.pp", DOUBLE)
                .write("Durand, \"Zoé\";=2 <&>/main.pp", "program main; begin write(chr(0), chr(65535), '<a>') end.");
        shell.call(
                "",
                "test",
                "=1+1",
                "Durand, \"Zoé\";=2 <&>",
                "--tests",
                "marking",
                "--csv",
                "marks.csv",
                "--junit",
                "marks.xml");
        List<CSVRecord> rows =
                CSVParser.parse(shell.read("marks.csv"), CSVFormat.RFC4180).getRecords();
        assertThat(rows).hasSize(5).allMatch(row -> row.size() == 5);
        assertThat(rows.get(1).toList()).containsExactly("'=1+1", "small", "1", "passed", "");
        assertThat(rows.get(3).toList()).startsWith("Durand, \"Zoé\";'=2 <&>", "small", "0", "wrong-output");
        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(shell.path("marks.xml").toFile());
        assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(4);
        assertThat(xml.getElementsByTagName("failure").getLength()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "test p --tests nowhere, nowhere",
        "test p, p/tests",
        "test absent --tests marking, absent",
        "test p --tests p, no test",
        "test p --tests marking --csv nowhere/marks.csv, nowhere/marks.csv",
        "test p --tests marking --csv p/main.pp, main.pp"
    })
    void aWrongCallRunsNothing(String command, String explanation) {
        Shell.Result result = shell.write("p/main.pp", DOUBLE).pp10(command);
        assertThat(result).matches(r -> r.status() == 2 && r.out().isEmpty());
        assertThat(result.err()).contains(explanation);
    }

    @Test
    void aSubmissionWithNoTestsOfItsOwnFailsAlone() {
        shell.write("a/main.pp", DOUBLE)
                .write("b/main.pp", DOUBLE)
                .write("b/tests/t.in", "1")
                .write("b/tests/t.out", "2");
        Shell.Result result = shell.pp10("test a b");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).containsSubsequence("FAIL  a: 0 of 1", "a/tests", "ok    b: 1 of 1");
    }

    @Test
    void anInputWithNoExpectedOutputIsNamedOnceAndChangesNoMark() {
        shell.write("a/main.pp", DOUBLE)
                .write("b/main.pp", DOUBLE)
                .write("marking/big.in", "9")
                .write("marking/big.out.txt", "18");
        Shell.Result result = shell.pp10("test a b --tests marking");
        assertThat(result.status()).isZero();
        assertThat(result.out()).endsWith("4 passed, 0 failed\n");
        assertThat(result.err())
                .isEqualTo(
                        "marking/big.in was not used: a test also needs big.out, with what the program must print.\n");
    }

    @Test
    void theEncodingOfTheSourcesIsNotThatOfTheTests() {
        shell.write("p/main.pp", "program p; begin write('é') end.".getBytes(StandardCharsets.ISO_8859_1))
                .write("p/tests/t.out", "é");
        assertThat(shell.ok("test p --encoding ISO-8859-1").out()).endsWith("1 passed, 0 failed\n");
    }

    @Test
    void aSubmissionThatExhaustsTheComputerFailsAlone() {
        Submission greedy = new Submission(
                "greedy",
                () -> {
                    throw new OutOfMemoryError();
                },
                Submission.Suite.in(shell.path("marking"), "marking"));
        assertThat(greedy.grade(Grader.DEFAULT_LIMITS).verdicts())
                .extracting(Verdict::outcome)
                .containsExactly("too-large", "too-large");
    }
}
