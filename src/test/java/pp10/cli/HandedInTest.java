package pp10.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Grading overlooks what cannot change a program's result, and nothing else. */
class HandedInTest extends CommandLineTestBase {
    private static final String ONE = "program main;\nbegin write(1) end.\n";

    @BeforeEach
    void writeTest() {
        shell.write("marking/one.out", "1\n");
    }

    @Test
    void anAccentInAnotherEncodingFailsOnlyOutsideComments() {
        writeCaller("comment/main.pp");
        writeGreeter("comment/greeter.pp", 1);
        shell.write("comment/greeter.pp", ("{Zoé} // à\n" + shell.read("comment/greeter.pp")).getBytes(ISO_8859_1))
                .write("alone.txt", ("(* é *)" + ONE).getBytes(ISO_8859_1))
                .write("string.pp", "program p; begin write('é') end.".getBytes(ISO_8859_1))
                .write("name.pp", "program p; var clé; begin write(1) end.".getBytes(ISO_8859_1))
                .write("typo.pp", "{é} program p; begin write(x) end.".getBytes(ISO_8859_1));
        assertThat(outcomes("comment alone.txt string.pp name.pp typo.pp"))
                .containsExactly("passed", "passed", "bad-encoding", "bad-encoding", "undeclared-name");
        assertThat(shell.pp10("check comment").err()).contains("bad-encoding");
    }

    @Test
    void aSpareCopyFailsOnlyIfItsCodeDiffers() {
        for (String student : List.of("same", "other")) {
            writeCaller(student + "/main.pp");
            shell.write(
                    student + "/main (1).pp",
                    "{ v1 }" + shell.read(student + "/main.pp").replace("\n", "\r\n"));
            writeGreeter(student + "/greeter.pp", 1);
            writeGreeter(student + "/greeter - Copie.pp", student.equals("same") ? 1 : 2);
        }
        shell.write("two/main.pp", ONE).write("two/v2/main.pp", ONE.replace('1', '2'));
        assertThat(outcomes("same other two")).containsExactly("passed", "duplicate-module", "several-programs");
        assertThat(shell.pp10("check same").err()).contains("several-programs");
    }

    @Test
    void aBackupFolderGivesWayButStillOffersWhatIsNowhereElse() {
        writeCaller("old/a/main.pp");
        writeGreeter("old/a/greeter.pp", 1);
        writeGreeter("old/a/Backup/greeter.pp", 2);
        shell.write("old/a/sauvegarde/draft.pp", "program draft; begin := end.");
        writeCaller("old/b/main.pp");
        writeGreeter("old/b/old/greeter.pp", 1);
        assertThat(outcomes("old/a old/b")).containsExactly("passed", "passed");
    }

    @Test
    void aBackupNeverStandsInForAFileThatIsBroken() {
        shell.write("program/main.pp", ONE.replace("program", "progam")).write("program/old/main.pp", ONE);
        writeCaller("module/main.pp");
        writeGreeter("module/old/greeter.pp", 1);
        shell.write("module/greeter.pp", shell.read("module/old/greeter.pp").replace("module", "modul"));
        assertThat(outcomes("program module")).containsExactly("syntax", "syntax");
    }

    @Test
    void norWhenTheBackupHasAnotherNameOrTheHeaderNamesAnotherUnit() {
        shell.write("a/main.pp", ONE.replace("program", "progam"))
                .write("a/old/v1.pp", "program v1; begin write(1) end.");
        shell.write("b/main.txt", ONE.replace("program", "progam")).write("b/old/Main.txt", ONE);
        writeCaller("c/main.pp");
        writeGreeter("c/old/greeter_v1.pp", 1);
        String greeter = shell.read("c/old/greeter_v1.pp");
        shell.write("c/greeter.pp", greeter.replace("module", "modul"));
        writeCaller("d/main.pp");
        shell.write("d/old/greeter.pp", greeter).write("d/greeter.pp", greeter.replace("greeter", "greter"));
        assertThat(outcomes("a b c d")).containsExactly("syntax", "no-program", "syntax", "missing-module");
    }

    @Test
    void anObjectOrALibraryWinsOverItsBackup() {
        writeGreeter("now/greeter.pp", 1);
        writeCaller("a/main.pp");
        writeGreeter("a/old/greeter.pp", 2);
        shell.ok("compile now/greeter.pp -o a/greeter.ppo");
        writeCaller("b/main.pp");
        shell.write("b/old/notes.md", "").ok("archive -o b/old/tools.ppa a/old/greeter.pp");
        shell.ok("archive -o b/tools.ppa now/greeter.pp");
        assertThat(outcomes("a b")).containsExactly("passed", "passed");
    }

    @Test
    void aBackupsObjectIsLeftOutWithIt() {
        shell.write("zoe/main.pp", ONE).write("zoe/old/trial.pp", "program trial; begin write(2) end.");
        shell.ok("compile zoe/old/trial.pp -o zoe/old/trial.ppo");
        assertThat(outcomes("zoe")).containsExactly("passed");
    }

    @Test
    void anArchiveThatIsStillPackedIsNamedWhateverFolderLiesBesideIt() {
        shell.write("ana/code.zip", "PK").write("ana/tests/own.out", "1");
        shell.write("zoe/code.zip", "PK").write("zoe/report/report.md", "");
        assertThat(shell.pp10("test ana").out()).contains("ana/code.zip");
        assertThat(shell.pp10("test zoe --tests marking").out()).contains("zoe/code.zip");
    }

    @Test
    void aProjectInsideTheFoldersOfItsArchiveKeepsItsSettingsAndTests() {
        shell.write("zoe/TP1/tp/main.pp", ONE)
                .write("zoe/TP1/tp/trial.pp", "program trial; begin write(2) end.")
                .write("zoe/TP1/tp/pp10.toml", "main = \"main.pp\"")
                .write("zoe/TP1/tp/tests/own.out", "1")
                .write("zoe/__MACOSX/TP1/._tp", "")
                .write("zoe/TP1/report.pdf", "")
                .write("zoe/TP1.zip", "PK");
        assertThat(shell.ok("test zoe").out()).startsWith("ok    zoe: 1 of 1");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFolderWhoseNameIsInAnotherEncodingIsGraded(@TempDir Path folder) throws IOException {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")));
        Path student = Files.createDirectories(Path.of(URI.create(folder.toUri() + "Zo%82/r%82ponse")));
        Files.writeString(student.resolve("main.pp"), ONE);
        Shell there = new Shell(folder).write("marking/one.out", "1");
        assertThat(there.ok("test " + folder.relativize(student) + " --tests marking")
                        .out())
                .contains("1 passed");
    }

    private List<String> outcomes(String submissions) {
        shell.pp10("test " + submissions + " --tests marking --csv marks.csv");
        return shell.read("marks.csv")
                .lines()
                .skip(1)
                .map(row -> row.split(",")[3])
                .toList();
    }
}
