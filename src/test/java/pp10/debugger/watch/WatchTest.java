package pp10.debugger.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.compiler.Compilation;
import pp10.debugger.Run;
import pp10.debugger.memory.Call;
import pp10.project.Build;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.Position;

class WatchTest {
    private static final String MAIN = """
            program main;
            import from left : count, var shape: record w, h: real end;
            import from right : touch;
            const limit = 10; letter = 'z';
            type list = ^node; node = record value: integer; next: list end;
            var grid: array[1..2, 0..1] of integer; head, gone: list; n: integer;
            procedure outer(var total: integer);
            const limit = 3;
            var unset: integer;
              procedure inner(n: integer);
              begin
                total := total + n
              end;
            begin
              inner(limit)
            end;
            begin
              count := 4; shape.w := 1.5; touch; grid[2, 1] := 9; n := 100;
              new(head); head^.value := 7; head^.next := nil; new(gone); dispose(gone);
              outer(grid[2, 1])
            end.
            """;
    private static final String LEFT =
            "module left; export : count, shape; var count, both; shape: record w, h: real end;";
    private static final String RIGHT =
            "module right; export : touch; var count, both, secret; procedure touch; begin count := 8; secret := 6 end;";

    private final Run run = Run.of(MAIN, LEFT, RIGHT).to("main.pp", 12);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            N | 3
            main.n | 100
            total * 2 - -1 | 19
            limit | 3
            letter > 'a' | true
            count | 4
            right.count | 8
            secret | 6 (in right)
            both | say which: left.both, right.both
            grid | [[0, 0], [0, 9]]
            grid[2][n - 2] mod 4 | 1
            shape | (w: 1.5, h: 0.0)
            round(shape.w) + 7 / 2 | 5
            sqrt(sqr(n) + 16) | 5.0
            head^ | (value: 7, next: nil)
            (head^.next <> nil) and (head^.next^.value = 1) | false
            unset | undefined
            unset + 1 | it uses a variable that is undefined
            head^.next^.value | this pointer is nil, so it points at nothing
            gone^ | the block at 1000000002 has already been given back with 'dispose'
            grid[n, 0] | the index is 3, outside the array's bounds 1..2
            n div 0 | 3 is divided by zero
            n and true | this has the type integer, where boolean is needed
            head^.valeu | this record has no field 'valeu'
            inner(1) | 'inner' cannot be called from here: only the built-in functions can
            """)
    void anExpressionIsReadAsTheSourceWouldReadIt(String expression, String value) {
        assertThat(run.watch(expression)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"n +", "n n", "(n", "n := 1", ""})
    void aSyntaxErrorIsTheCompilers(String expression) {
        assertThat(Watch.syntaxError(expression)).map(Messages.ENGLISH::text).contains(run.watch(expression));
        assertThat(run.watch(expression)).doesNotContain("file");
    }

    @Test
    void anOuterCallSeesItsOwnVariables() throws WatchException {
        Call body = run.moment().memory().calls().get(2);
        assertThat(Messages.ENGLISH.text(new Watch("n + limit", run.program.build())
                        .read(run.moment().state(), body)
                        .value()))
                .isEqualTo("110");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 6})
    void aParameterHidesAConstantHoweverItsLinesAreLaidOut(int line) {
        Run crowded = Run.of("""
                program main;
                const n = 100;
                procedure show(n: integer); begin write(n) end; // and a comment that is longer than the code before it
                procedure other(n: integer);
                begin write(n)
                end; // this one is also longer than the code
                begin show(7); other(7) end.
                """).to("main.pp", line);
        assertThat(crowded.watch("n")).isEqualTo("7");
    }

    @ParameterizedTest
    @CsvSource({
        "total + n, true",
        "n: integer);, true",
        "head^.next, true",
        "n := 100, false",
        "value := 7, false",
        "limit), false"
    })
    void aWordHasAValueOnlyIfTheLineThatRunsMeansTheSameByIt(String start, boolean hasValue) {
        Compilation compiled = run.program.build().file("main.pp").orElseThrow().compilation();
        Position word = compiled.source().position(MAIN.indexOf(start));
        assertThat(InlineValues.isInSight(compiled, word, 12)).isEqualTo(hasValue);
    }

    @Test
    void eachVariableIsShownOnTheLastLineThatNamedIt() {
        Run fact = Run.factorial(3).to("maths.pp", 12);
        Build build = fact.program.build();
        Map<Integer, List<Message>> values = InlineValues.of(
                build,
                build.file("maths.pp").orElseThrow().text(),
                fact.moment().state(),
                fact.moment().memory().calls().get(0));
        assertThat(values).containsOnlyKeys(7, 12);
        assertThat(values.get(7)).map(Messages.ENGLISH::text).containsExactly("calls = 1");
        assertThat(values.get(12)).map(Messages.ENGLISH::text).containsExactly("n = 3");
    }
}
