package pp10.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompleterTest {
    private static final String MATHS = """
            module maths;
            export : calls, gcd, table, reset;
            type row = array[1..3] of real;
            var calls, hidden; var table: row;
            procedure reset; begin calls := 0 end;
            function gcd(a, b: integer): integer; begin gcd := a + end;
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            import from |                                      # maths
            import from maths : |                              # calls/var table: array[1..3] of real/reset/function gcd(a: integer; b: integer): integer
            import from maths : calls, procedure p(a; b), |    # var table: array[1..3] of real/reset/function gcd(a: integer; b: integer): integer
            import from maths : function |                     # gcd(a: integer; b: integer): integer
            export : a, |; var a, b; const c = 1; begin end.   # b
            var r: record x, y: real end; begin r.|            # x/y
            type t = ^n; n = record v: char; next: t end; var a: array[1..2, 1..2] of t; begin a[1, a[1][1]^.v]^.next^.| end. # v/next
            var a, |                                           # ''
            procedure |                                        # ''
            begin { a | } end.                                 # ''
            """)
    void whatIsOfferedDependsOnTheWordsBefore(String rest, String expected) {
        Sources project = new Sources(folder, "maths.pp", MATHS, "p.pp", "program p; " + rest);
        assertThat(project.suggestions().stream().map(Suggestion::text).collect(Collectors.joining("/")))
                .isEqualTo(expected);
    }

    @Test
    void namesInScopeComeNearestFirstEvenFromAnEarlierBuild() {
        String text =
                "program p; var global; procedure q(arg); var local; begin end; procedure later; begin end; begin end.";
        Sources project = new Sources(folder, "p.pp", text);
        String typed =
                text.replaceFirst("begin end", "begin if (a very long unfinished line and more of it still x end");
        Source source = Source.of(project.build.files().get(0)).orElseThrow();
        assertThat(Completer.at(project.names, source, typed, typed.indexOf("x end")))
                .extracting(Suggestion::name)
                .startsWith("local")
                .contains("arg", "q", "global", "writeln", "while")
                .doesNotContain("later");
    }
}
