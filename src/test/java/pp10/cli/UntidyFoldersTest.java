package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Folders as students really leave them. */
class UntidyFoldersTest extends CommandLineTestBase {
    @BeforeEach
    void writeProject() {
        writeCaller("main.pp");
        writeGreeter("greeter.pp", 1);
    }

    @ParameterizedTest
    @CsvSource({"greeter.pp, '1 '", "greeter.pp, '12\n'", "greeter.txt, '1 '", "greeter.pp, 'add\n'"})
    void aStrayFirstWordMakesNoListingOfASource(String file, String stray) {
        shell.delete("greeter.pp");
        writeGreeter(file, 1);
        shell.ok("compile " + file);
        shell.write(file, stray + shell.read(file));
        assertThat(shell.pp10("run .").diagnostics()).first().isEqualTo(file + ":1:1 syntax");
        assertThat(shell.pp10("compile main.pp -o " + file).status()).isEqualTo(2);
    }

    @Test
    void aListingIsOneUnderAnyName() {
        shell.write("a.pp", "; program a\n0 LDI 7\n1 PRN\n2 HLT\n").write("a.ppx", shell.read("a.pp"));
        assertThat(shell.ok("run a.pp").out() + shell.ok("run a.ppx").out()).isEqualTo("7\n7\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"module greeter code 1 data 0\n0 RET\nend\n", "5 LDV\n6 RET\n\nend\n", "12345"})
    void anObjectThatHasLostItsStartIsABadObject(String text) {
        assertThat(shell.write("x.ppo", text).pp10("dump x.ppo").diagnostics()).containsExactly("x.ppo:1:1 bad-object");
    }

    @Test
    void notesThatOpenLikeAUnitAreNoRivalToARealOne() {
        shell.write("README", "Program to greet people.\n").write("notes.txt", "Module greeter does the work.\n");
        assertThat(shell.ok("run .").out()).isEqualTo("1\n");
        shell.write("old.txt", "program old; begin x end.");
        assertThat(shell.pp10("run .").diagnostics()).containsExactly("several-programs");
    }

    @Test
    void anObjectInAnotherFolderLosesToItsSourceWhoseUnitIsRenamed() {
        shell.write("build/.keep", "").ok("compile greeter.pp -o build/greeter.ppo");
        shell.write("greeter.pp", shell.read("greeter.pp").replace("module greeter", "module greter"));
        assertThat(shell.pp10("run .").err()).contains("missing-module", "did you mean 'greter'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tp2.pp", "greeter.txt"})
    void aMissingModulePointsAtAFileWithABrokenHeader(String file) {
        shell.write(file, shell.read("greeter.pp").replace("module", "modul")).delete("greeter.pp");
        assertThat(shell.pp10("run .").err()).contains("missing-module", file + ": this file's header does not name");
    }

    @Test
    void aMissingNameIsTracedToAModuleThatNothingImports() {
        shell.write("main.pp", "program main; import from greeter : wave; begin wave end.")
                .write("hands.pp", "module hands; export : wave; procedure wave; begin end;");
        assertThat(shell.pp10("check .").err()).containsOnlyOnce("'wave' is exported by hands");
        shell.ok("archive -o body.ppa hands.pp");
        assertThat(shell.pp10("check .").err()).containsOnlyOnce("'wave' is exported by hands");
        assertThat(shell.pp10("check main.pp greeter.pp body.ppa").err()).contains("'wave' is exported by hands");
    }

    @Test
    void aWrongProjectFileIsReportedOnce() {
        shell.write("pp10.toml", "mian = 1");
        assertThat(shell.pp10("compile main.pp greeter.pp").diagnostics()).containsExactly("pp10.toml:1:1 bad-project");
    }

    @Test
    void aFolderWithNoProgramSaysWhatItsFilesWereTakenFor() {
        shell.write("tp.txt", "programme main; begin end.")
                .write("out.pcode", "HLT")
                .delete("main.pp");
        assertThat(shell.pp10("run .").err())
                .contains(
                        "no-program",
                        "greeter is a module",
                        "tp.txt: this file does not start",
                        "out.pcode: this file is already linked");
        assertThat(shell.write("d/main.pp10", "program main; begin end.")
                        .pp10("run d")
                        .err())
                .contains("no-program", ".pp or .pasm");
    }

    @Test
    void aListingWhoseFirstLineIsWrongIsStillOne() {
        assertThat(shell.write("a.txt", "INTT 1\nLDI 1\nHLT\n")
                        .pp10("run a.txt")
                        .err())
                .contains("did you mean 'INT'");
    }

    @Test
    void aLineOfAnObjectWithTheWrongShapeIsShownTheRightOne() {
        shell.write("x.ppo", "pp10-object 1\nmodule x code 0 data 1\nexport n 0\nend\n");
        assertThat(shell.pp10("dump x.ppo").err()).contains("x.ppo:3:8", "export OFFSET DECLARATION");
    }

    @Test
    void notesThatStartWithANumberAreNotWrittenOver() {
        assertThat(shell.write("todo.txt", "1. Finish greeter\n")
                        .pp10("link main.pp -o todo.txt")
                        .status())
                .isEqualTo(2);
    }
}
