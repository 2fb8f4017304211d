package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GraphCommandTest extends CommandLineTestBase {
    @Test
    void anExecutableStillShowsWhatItsUnitsTakeFromEachOther() {
        writeWorkedExample();
        shell.ok("link main.pp --strip -o app.ppx");
        assertThat(shell.ok("graph app.ppx --of imports").out())
                .contains(
                        "\"main\" -> \"counter\" [label=\"count, bump\"]", "\"counter\" -> \"main\" [label=\"step\"]");
        assertThat(shell.ok("graph app.ppx --of flow").out()).contains("live in: @0, step, counter.count");
    }

    @Test
    void aSharedLibraryIsKnownByItsStubsAndMayReadAnyGlobal() {
        shell.write(
                        "lib.pp",
                        "module lib; export : total, add; var total; procedure add(n: integer); begin total := total + n end;")
                .write(
                        "main.pp",
                        "program main; import from lib : total, add; var x; begin total := 1; if total = 1 then add(x) end.");
        shell.ok("link lib.pp --shared -o lib.pps");
        shell.ok("link main.pp lib.pps -o app.ppx");
        assertThat(shell.ok("graph app.ppx").out()).contains("shared library", "[label=\"add, total\"]");
        assertThat(shell.ok("graph app.ppx --of calls").out()).contains("\"main\" -> \"lib.add\"");
        assertThat(shell.ok("graph app.ppx --of flow").out()).contains("live in: x\\l", "live out: x, lib.total\\l");
    }

    @Test
    void aFailedLinkHasItsImportsAndNoOtherGraph() {
        writeCaller("main.pp");
        Shell.Result imports = shell.pp10("graph main.pp --of imports");
        assertThat(imports.status()).isEqualTo(1);
        assertThat(imports.diagnostics()).containsExactly("main.pp:2:13 missing-module");
        assertThat(imports.out()).contains("missing module\\n\", style=dashed");
        Shell.Result calls = shell.pp10("graph main.pp --of calls");
        assertThat(calls.status()).isEqualTo(1);
        assertThat(calls.out()).isEmpty();
    }

    @Test
    void aStringInTheCodeStaysText() {
        shell.write("main.pp", "program node; begin write('a\"]; \\N &lt; <b>\\', '" + "😀".repeat(20_000) + "') end.");
        assertThat(shell.ok("graph main.pp --of flow").out())
                .contains("WRS 'a\\\"]; \\\\N &amp;lt; <b>\\\\'\\l\"", "😀…\\l\"")
                .hasSizeLessThan(1000);
    }

    @Test
    void twoUnitsOfOneNameStayTwoNodes() {
        writeCaller("main.pp");
        writeGreeter("a.pp", 1);
        writeGreeter("b.pp", 2);
        assertThat(shell.pp10("graph main.pp a.pp b.pp").out()).contains("\"greeter\" [", "\"greeter#2\" [");
    }

    @Test
    void anUnknownGraphIsAWrongCall() {
        writeWorkedExample();
        assertThat(shell.pp10("graph main.pp --of weather").status()).isEqualTo(2);
    }
}
