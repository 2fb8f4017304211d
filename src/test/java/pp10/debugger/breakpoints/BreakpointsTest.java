package pp10.debugger.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.debugger.Move;
import pp10.debugger.Program;
import pp10.debugger.Run;
import pp10.linker.LinkOptions;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.project.Builds;
import pp10.project.BuiltFile;
import pp10.project.InputFile;
import pp10.source.SourceText;

class BreakpointsTest {
    private static final String TEXT = """
            program main;
            var a, b;
            begin
              a := 1;
              { then b }
              b := 2;
              write(a);
              write(b)
            end.
            """;

    private final Breakpoints breakpoints = new Breakpoints(List.of());

    private void set(int line) {
        breakpoints.follow(Run.build(TEXT));
        breakpoints.add(new Breakpoint("main.pp", new TextVersion(TEXT), line, Breakpoint.WHOLE_LINE, "a = 1"));
    }

    /** The text of each line at which a run of this source stops, which must be where the breakpoint is drawn. */
    private static List<String> stopsIn(Breakpoints all, String text) {
        Run run = Run.of(text);
        all.follow(run.program.build());
        List<Integer> lines = all.all().stream()
                .flatMap(breakpoint -> run.program.addressesOf(breakpoint).boxed())
                .map(address -> run.program.placeOf(address).orElseThrow().line())
                .toList();
        assertThat(all.present())
                .map(breakpoint -> all.latestLine(breakpoint).orElseThrow())
                .isEqualTo(lines);
        return lines.stream()
                .map(line -> new SourceText("", text).line(line).strip())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            var a, b; | ~~var a, b;~ | b := 2;
            { then b }~ | { then b }~ b := 0;~ | b := 2;
            b := 2; | b := 2 + a; | b := 2 + a;
            b := 2; | { note }~ b := 20; | b := 20;
            b := 2; | // b := 2; | write(a);
            b := 2;~  write(a); | write(a);~ b := 2; | b := 2;
            """)
    void aBreakpointFollowsItsLineAndNeverRestsOnAComment(String from, String to, String expected) {
        set(6);
        assertThat(stopsIn(breakpoints, TEXT.replace(from.replace('~', '\n'), to.replace('~', '\n'))))
                .containsExactly(expected);
        assertThat(stopsIn(breakpoints, TEXT)).containsExactly("b := 2;");
    }

    @Test
    void itGoesWithItsLineAndComesBackWithIt() {
        set(6);
        assertThat(stopsIn(breakpoints, TEXT.replace("  b := 2;\n", ""))).isEmpty();
        assertThat(breakpoints.save()).isEmpty();
        assertThat(stopsIn(breakpoints, TEXT)).containsExactly("b := 2;");
    }

    @Test
    void itSurvivesABuildThatFails() {
        set(6);
        breakpoints.follow(Run.build("\n" + TEXT.replace("a := 1", "a := ")));
        assertThat(breakpoints.latestLine(breakpoints.present().get(0))).hasValue(7);
        assertThat(stopsIn(breakpoints, "\n" + TEXT)).containsExactly("b := 2;");
    }

    @Test
    void itIsFoundAgainInAFileThatChangedWhileTheWindowWasClosed() {
        set(7);
        List<String> saved = new ArrayList<>(breakpoints.save());
        saved.add("damaged");
        Breakpoints reopened = new Breakpoints(saved);
        assertThat(stopsIn(reopened, "\n\n\n" + TEXT)).containsExactly("write(a);");
        assertThat(reopened.all().get(0).condition()).isEqualTo("a = 1");
    }

    @Test
    void itFollowsItsFileToANewName() {
        set(6);
        BuiltFile renamed = BuiltFile.of(InputFile.of(Path.of("new.pp"), new SourceText("new.pp", TEXT)));
        breakpoints.follow(Builds.of(List.of(renamed), LinkOptions.DEFAULT));
        assertThat(breakpoints.present()).map(Breakpoint::file).containsExactly("new.pp");
    }

    @Test
    void oneThatIsSetInANewerTextStopsAnOlderRunOnTheSameStatement() {
        Run old = Run.of(TEXT);
        Breakpoint newer = new Breakpoint("main.pp", new TextVersion("\n\n" + TEXT), 9, Breakpoint.WHOLE_LINE, "");
        old.debugger.setTraps(old.program.traps(List.of(newer), List.of()));
        assertThat(old.forward(Move.CONTINUE).where()).isEqualTo("main.pp:7 main");
    }

    @Test
    void oneOnAnInstructionStaysOnItWhenTheCodeMoves() {
        Program before = Run.of(TEXT).program;
        int address = before.image().code().indexOf(Instruction.of(Opcode.LDI, 2));
        Program after = Run.of(TEXT.replace("a := 1;", "a := 1;\na := a * 7;")).program;
        assertThat(after.addressesOf(before.breakpointAt(address)))
                .containsExactly(after.image().code().indexOf(Instruction.of(Opcode.LDI, 2)))
                .doesNotContain(address);
    }
}
