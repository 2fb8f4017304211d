package pp10.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.project.Build;
import pp10.source.Message;

class RenameTest {
    @TempDir
    Path folder;

    @Test
    void aSharedNameChangesInEveryFileAndNowhereElse() {
        Sources project = new Sources(
                folder,
                "p.pp",
                "program p; import from m : n; procedure q(n); begin n := 1 end; begin |N := 2 { n } end.",
                "m.pp",
                "module m; export : n; var n;",
                "other.pp",
                "module other; export : n; var n;");
        assertThat(rename(project, "total").executable()).isNotNull();
        assertThat(project.texts.values())
                .containsExactly(
                        "program p; import from m : total; procedure q(n); begin n := 1 end; begin total := 2 { n } end.",
                        "module m; export : total; var total;",
                        "module other; export : n; var n;");
    }

    @Test
    void usesInAPhraseThatDoesNotParseAreRenamedToo() {
        Sources project = new Sources(folder, "p.pp", "program p; var |n; begin n := ) n + (n; write(n) end.");
        rename(project, "k");
        assertThat(project.texts).containsValue("program p; var k; begin k := ) k + (k; write(k) end.");
    }

    @Test
    void aForwardDeclarationAndAFunctionsResultFollow() {
        String text =
                "program p; function f(a: integer): integer; forward; function f(a: integer): integer; begin f := a end; begin write(f(1)) end.";
        Sources function = new Sources(folder, "p.pp", text.replace("write(f", "write(|f"));
        assertThat(rename(function, "g").executable()).isNotNull();
        assertThat(function.texts.get("p.pp")).doesNotContainPattern("\\bf\\b");
        Sources parameter = new Sources(folder, "p.pp", text.replace(":= a", ":= |a"));
        assertThat(rename(parameter, "b").executable()).isNotNull();
    }

    @Test
    void aFieldThatCrossesFilesChangesInBothSoThatTheyStillLink() {
        Sources project = new Sources(
                folder,
                "p.pp",
                "program p; import from m : var v: record x: real end; begin v.|x := 1 end.",
                "m.pp",
                "module m; export : v; type t = record x: real end; var v: t;");
        assertThat(rename(project, "left").executable()).isNotNull();
        assertThat(project.texts.get("m.pp")).contains("record left: real");
    }

    @Test
    void aUnitIsRenamedInItsHeaderAndItsImports() {
        Sources project = new Sources(
                folder,
                "p.pp",
                "program p; import from |m : m; begin m := 1 end.",
                "m.pp",
                "module m; export : m; var m;");
        assertThat(Rename.of(project.target(), "p", project.names).refusal()).isPresent();
        rename(project, "store");
        assertThat(project.texts.values())
                .containsExactly(
                        "program p; import from store : m; begin m := 1 end.", "module store; export : m; var m;");
    }

    @Test
    void programsThatShareANameAreNotEachOthersBusiness() {
        Sources project = new Sources(
                folder, "a.pp", "program p; var n; begin n := 1 end.", "b.pp", "program p; var |n; begin n := 2 end.");
        assertThat(project.names.usesOf(project.target()))
                .extracting(use -> use.source().name())
                .containsExactly("b.pp", "b.pp");
    }

    @ParameterizedTest
    @CsvSource({
        "other, assist.rename.clash",
        "LOCAL, assist.rename.clash",
        "write, assist.rename.clash",
        "while, assist.keyword",
        "1x, assist.not-a-name"
    })
    void aSpellingThatWouldChangeTheMeaningIsRefused(String spelling, String reason) {
        Sources project = new Sources(
                folder,
                "p.pp",
                "program p; var |n, other; procedure q(local); begin n := local end; begin write(other) end.");
        Rename rename = Rename.of(project.target(), spelling, project.names);
        assertThat(rename.refusal().map(Message::key)).contains(reason);
        assertThat(rename.edits()).isEmpty();
    }

    @Test
    void aNameThatAssemblyUsesIsRefused() {
        Sources project = new Sources(
                folder,
                "p.pp",
                "program p; export : n; var |n; begin end.",
                "a.pasm",
                ".module a\n.extern p.n\n.text\nf: LDA p.n\nRET\n");
        assertThat(Rename.check(project.target(), project.names).map(Message::key))
                .contains("assist.rename.not-source");
    }

    private static Build rename(Sources project, String spelling) {
        Rename rename = Rename.of(project.target(), spelling, project.names);
        assertThat(rename.refusal()).isEmpty();
        return project.apply(rename.edits());
    }
}
