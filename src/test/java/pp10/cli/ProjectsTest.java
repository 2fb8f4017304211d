package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectsTest extends CommandLineTestBase {
    @Test
    void modulesAreFoundByTheirHeaderAndUnreachedFilesDoNotMatter() {
        writeCaller("app/start.pp");
        writeGreeter("app/lib/anything.txt", 1);
        shell.write("app/draft.pp", "module draft; procedure p; begin := end;")
                .write("app/notes.txt", "Remember the modules.")
                .write("app/junk.ppo", "not an object")
                .write("app/.backup/start.pp", "program other; begin end.");
        assertThat(shell.ok("run app")).isEqualTo(new Shell.Result(0, "1\n", ""));
    }

    @Test
    void onlyAFolderIncludesItsSubfolders() {
        writeCaller("main.pp");
        writeGreeter("lib/greeter.pp", 1);
        assertThat(shell.pp10("run main.pp").diagnostics()).containsExactly("main.pp:2:13 missing-module");
    }

    @Test
    void severalInputsAreLinkedExactly() {
        writeCaller("main.pp");
        writeGreeter("greeter.pp", 1);
        shell.write("other.pp", "module other;");
        assertThat(shell.pp10("run main.pp other.pp").diagnostics()).containsExactly("main.pp:2:13 missing-module");
    }

    @ParameterizedTest
    @ValueSource(strings = {"greeter.pp", "greeter.p", "greeter.txt", "greeter", "hello.pas"})
    void aSourceWinsOverItsObjectEvenWhileItIsBroken(String source) {
        writeCaller("main.pp");
        writeGreeter(source, 1);
        shell.ok("compile " + source + " -o greeter.ppo");
        writeGreeter(source, 2);
        assertThat(shell.ok("run main.pp").out()).isEqualTo("2\n");
        shell.write(source, shell.read(source).replace("module", "modul"));
        assertThat(shell.pp10("run .").diagnostics()).containsExactly(source + ":1:1 syntax");
        shell.delete(source);
        assertThat(shell.ok("run main.pp").out()).isEqualTo("1\n");
    }

    @Test
    void aFolderWhoseOnlyProgramHasABrokenHeaderSaysSo() {
        shell.write("tp/main.pp", "progam main; begin end.");
        assertThat(shell.pp10("run tp").diagnostics()).containsExactly("tp/main.pp:1:1 syntax");
    }

    @Test
    void theErrorsOfEveryReachedFileComeInOneRun() {
        shell.write("main.pp", "program main; import from a : x; begin write(x, y) end.")
                .write("a.pp", "module a; export : x, z; var x;");
        assertThat(shell.pp10("check main.pp").diagnostics())
                .containsExactly("main.pp:1:49 undeclared-name", "a.pp:1:23 bad-export");
    }

    @Test
    void theProjectFileChoosesTheProgramTheOrderAndTheLibraries() {
        writeCaller("tp/main.pp");
        writeGreeter("lib/greeter.pp", 2);
        shell.write("tp/first.pp", "program first; begin write(1) end.").ok("archive -o lib/tools.ppa lib/greeter.pp");
        assertThat(shell.pp10("run tp").diagnostics()).containsExactly("several-programs");
        shell.write(
                "tp/pp10.toml",
                "\uFEFFmain = 'main.pp'\r\nlibraries = ['../lib/tools.ppa']\r\norder = ['Greeter']\r\n");
        assertThat(shell.ok("link tp --listing").joined()).isEqualTo("INT 0,BRN 5,LDI 2,PRN,RET,CAL 2,HLT");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mian = 'main.pp'",
                "main = 3",
                "main = 'absent.pp'",
                "main = 'greeter.pp'",
                "order = 'main'",
                "order = ['nowhere']",
                "encoding = 'klingon'",
                "libraries = ['main.pp']",
                "main = = 1"
            })
    void aWrongSettingGetsItsLine(String setting) {
        writeCaller("main.pp");
        writeGreeter("greeter.pp", 1);
        Shell.Result result =
                shell.write("pp10.toml", "# settings\n" + setting + "\n").pp10("check .");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.diagnostics()).singleElement().asString().matches("pp10.toml:2:\\d+ bad-project");
    }

    @Test
    void theProgramMustLieInItsProject() {
        shell.write("other/main.pp", "program main; begin end.").write("mine/pp10.toml", "main = '../other/main.pp'");
        assertThat(shell.pp10("run mine").diagnostics()).containsExactly("mine/pp10.toml:1:1 bad-project");
    }

    @Test
    void aLatin1FileIsRefusedUntilItsEncodingIsNamed() {
        shell.write("main.pp", "program main;\nbegin writeln('déjà') end.".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(shell.pp10("run main.pp").diagnostics()).containsExactly("main.pp:2:17 bad-encoding");
        assertThat(shell.ok("run main.pp --encoding ISO-8859-1").out()).isEqualTo("déjà\n");
        shell.write("pp10.toml", "encoding = 'windows-1252'");
        assertThat(shell.ok("run .").out()).isEqualTo("déjà\n");
        shell.ok("compile main.pp");
        assertThat(shell.ok("run main.ppo").out()).isEqualTo("déjà\n");
    }

    @Test
    void aSourcePastTheLimitIsRefused() {
        shell.write("huge.pp", "program p; begin" + " ".repeat(17_000_000) + "end.");
        assertThat(shell.pp10("check huge.pp").diagnostics()).containsExactly("huge.pp too-large");
    }

    @Test
    void aLinkToASourceIsNotASecondModule() throws IOException {
        writeCaller("main.pp");
        writeGreeter("greeter.pp", 1);
        Files.createSymbolicLink(shell.path("alias.pp"), shell.path("greeter.pp"));
        assertThat(shell.ok("run .").out()).isEqualTo("1\n");
    }
}
