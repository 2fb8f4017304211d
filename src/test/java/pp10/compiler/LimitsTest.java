package pp10.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.compiler.syntax.Parser;
import pp10.compiler.syntax.Reporter;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.SourceText;

/** Long is not deep, and deep stops at a limit. */
class LimitsTest {
    private static final String HEAD =
            "program p; type l = ^n; n = record next: l end; var a; q: l; t: array[0..1] of integer; function f(n): integer; begin f := n end; ";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "begin a := | ( | 1 | ) | end.",
                "begin a := | f(1 + 2 * | 1 | ) | end.",
                "begin a := | t[1 + 2 * | 1 | ] | end.",
                "begin | if a = 0 then begin var x; | a := 1 | end | end.",
                "begin | case a of 1: | a := 1 | end | end.",
                "begin | repeat | a := 1 | until true | end.",
                "var r: | record x: | char | end | ; begin end.",
                "var z; | procedure r; | var y; | begin end; | begin end."
            })
    void nestingWorksUpToTheLimit(String before, String open, String middle, String close, String after)
            throws Exception {
        IntFunction<String> nested = depth ->
                HEAD + before + (" " + open).repeat(depth) + " " + middle + (" " + close).repeat(depth) + " " + after;
        assertThat(errors(nested.apply(Parser.MAX_NESTING))).isEmpty();
        assertThat(errors(nested.apply(Parser.MAX_NESTING + 1))).containsExactly(Code.TOO_LARGE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"a := a | + a", "if true then | else if a = 1 then", "q := q | ^.next", "if true | and true"})
    void longChainsAreNotNesting(String start, String link) throws Exception {
        String end = link.startsWith("and") ? " then end." : " end.";
        assertThat(errors(HEAD + "begin " + start + (" " + link).repeat(20_000) + end))
                .isEmpty();
    }

    @Test
    void garbageDrawsABoundedNumberOfErrors() throws Exception {
        assertThat(errors("program p; begin\n" + "a := ? ;\n".repeat(20_000))).hasSize(Reporter.MAX_SHOWN);
    }

    private static List<Code> errors(String text) throws Exception {
        FutureTask<Compilation> task = new FutureTask<>(() -> Compiler.compile(new SourceText("main.pp", text)));
        new Thread(null, task, "a stack of the default size", 1 << 20).start();
        return task.get().diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::code)
                .toList();
    }
}
