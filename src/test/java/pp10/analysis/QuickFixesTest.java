package pp10.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.source.Diagnostic;

/** The first fix of the first problem leaves a project that links. */
class QuickFixesTest {
    private static final String MODULE = """
            module m;
            export : count, half, head;
            type list = ^node; node = record next: list end;
            var count, secret; var head: list;
            function half(x: real): real; begin half := x / 2; secret := 1 end;
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            var total; begin totl := 1 end.                           # var total; begin total := 1 end.
            var n; begin n := 1 n := 2 end.                           # var n; begin n := 1; n := 2 end.
            { why }~begin count := 1 end.                             # { why }~import from m : count;~begin count := 1 end.
            import from m : count; begin write(half(count)) end.      # import from m : count, function half(x: real): real; begin write(half(count)) end.
            begin secret := 1 end.                                    # ~import from m : secret; begin secret := 1 end.
            import from m : secret; begin secret := 1 end.            # import from m : secret; begin secret := 1 end.
            import from m : cuont; begin cuont := cuont end.          # import from m : count; begin count := count end.
            import from mm : count; begin count := 1 end.             # import from m : count; begin count := 1 end.
            import from m : function half(x): integer; begin write(half(1)) end. # import from m : function half(x: real): real; begin write(half(1)) end.
            import from m : head, count; begin count := 1 end.        # import from m : count; begin count := 1 end.
            ~import from m : count;~begin end.                        # ~begin end.
            """)
    void aProblemIsMended(String before, String after) {
        Sources project = new Sources(folder, "m.pp", MODULE, "p.pp", program(before));
        assertThat(project.apply(firstFix(project).edits()).allDiagnostics()).isEmpty();
        assertThat(project.texts.get("p.pp")).isEqualTo(program(after));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            ~begin for i := 1 to 3 do write(i) end.       # ~var i: integer;~begin for i := 1 to 3 do write(i) end.
            begin mean := 1 + 0.5; write(mean) end.       # var mean: real; begin mean := 1 + 0.5; write(mean) end.
            begin found := false; write(found) end.       # var found: boolean; begin found := false; write(found) end.
            begin for c := 'a' to 'z' do write(c) end.    # var c: char; begin for c := 'a' to 'z' do write(c) end.
            var r: real; begin zz := 2 * r; write(zz) end. # var r: real; var zz: real; begin zz := 2 * r; write(zz) end.
            begin ok := 1.5 > 0; write(ok) end.           # var ok: boolean; begin ok := 1.5 > 0; write(ok) end.
            begin for i := 1 to round(2.5) do write(i) end. # var i: integer; begin for i := 1 to round(2.5) do write(i) end.
            begin n := ord('a') + 1; write(n) end.        # var n: integer; begin n := ord('a') + 1; write(n) end.
            begin c := chr(65); write(c) end.             # var c: char; begin c := chr(65); write(c) end.
            begin x := 1 + sqrt(2); write(x) end.         # var x: real; begin x := 1 + sqrt(2); write(x) end.
            begin x := abs((0.5)); write(x) end.          # var x: real; begin x := abs((0.5)); write(x) end.
            var a: array[1..2] of char; begin c := a[trunc(1.5)] end. # var a: array[1..2] of char; var c: char; begin c := a[trunc(1.5)] end.
            function f(x: real): boolean; begin f := true end; begin b := f(0.5) end. # function f(x: real): boolean; begin f := true end; var b: boolean; begin b := f(0.5) end.
            begin readln(age); write(age) end.            # var age: integer; begin readln(age); write(age) end.
            procedure q;~  begin begin total := 1 end end;~begin q end. # procedure q;~  var total: integer;~  begin begin total := 1 end end;~begin q end.
            """)
    void aVariableIsDeclaredInTheRoutineThatSetsIt(String before, String after) {
        Sources project = new Sources(folder, "p.pp", program(before));
        List<QuickFix> fixes = QuickFixes.of(project.build.allDiagnostics().get(0), project.names).stream()
                .filter(fix -> fix.title().key().equals("assist.fix.declare"))
                .toList();
        assertThat(project.apply(fixes.get(0).edits()).allDiagnostics()).noneMatch(Diagnostic::isError);
        assertThat(project.texts.get("p.pp")).isEqualTo(program(after));
    }

    @Test
    void aNameThatIsCalledOrIndexedOrGivenATextIsNotOfferedAsAVariable() {
        Sources project =
                new Sources(folder, "p.pp", program("begin launch(1); grid[1] := 2; shutdown; who := 'Bob' end."));
        assertThat(project.build.allDiagnostics())
                .hasSize(4)
                .allSatisfy(
                        error -> assertThat(QuickFixes.of(error, project.names)).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            marks # marks[1] := 2     # var marks: array[1..3] of real
            mean  # mean := 0.5       # var mean: real
            ok    # if ok() then      # function ok: boolean
            """)
    void anImportThatLacksItsTypeGetsItFromWhereItIsUsed(String name, String use, String typed) {
        String module = "module m; export : marks, mean, ok; var marks: array[1..3] of real; mean: real;"
                + " function ok: boolean; begin ok := true end;";
        String text = "program p; import from m : %s; begin %s end.";
        Sources project = new Sources(folder, "m.pp", module, "p.pp", text.formatted(name, use));
        assertThat(project.apply(firstFix(project).edits()).allDiagnostics()).isEmpty();
        assertThat(project.texts.get("p.pp")).isEqualTo(text.formatted(typed, use));
    }

    @Test
    void anIntegerImportIsNotOfferedTheTypeThatItHas() {
        Sources project =
                new Sources(folder, "m.pp", MODULE, "p.pp", program("import from m : count; begin count[1] := 2 end."));
        assertThat(QuickFixes.of(project.build.allDiagnostics().get(0), project.names))
                .isEmpty();
    }

    @Test
    void aRecursiveTypeIsDeclaredWithItsImport() {
        Sources project = new Sources(folder, "m.pp", MODULE, "p.pp", "program p;\r\nbegin head := nil end.");
        assertThat(project.apply(firstFix(project).edits()).allDiagnostics()).isEmpty();
    }

    @Test
    void aModuleWithNoExportLineGetsOneAfterItsImports() {
        Sources project = new Sources(
                folder,
                "m.pp",
                "module m;\nimport from p : k;\nprocedure go; begin k := 1 end;",
                "p.pp",
                "program p; import from m : go; export : k; var k; begin go end.");
        assertThat(project.apply(firstFix(project).edits()).allDiagnostics()).isEmpty();
        assertThat(project.texts.get("m.pp")).startsWith("module m;\nimport from p : k;\nexport : go;\n");
    }

    @Test
    void aMissingModuleIsCreatedWithAllThatIsImportedFromIt() {
        Sources project = new Sources(
                folder,
                "p.pp",
                "program p; import from stack : push, size, function top(var ok: boolean): real; var ok: boolean;"
                        + " begin push(size, 2); write(top(ok)) end.");
        QuickFix.NewFile file = firstFix(project).newFile().orElseThrow();
        project.texts.put(folder.relativize(file.path()).toString(), file.text());
        assertThat(project.texts).containsKey("stack.pp");
        assertThat(project.apply(List.of()).allDiagnostics()).isEmpty();
    }

    private static String program(String rest) {
        return ("program p;" + (rest.startsWith("~") ? "" : " ") + rest).replace('~', '\n');
    }

    private static QuickFix firstFix(Sources project) {
        return QuickFixes.of(project.build.allDiagnostics().get(0), project.names)
                .get(0);
    }
}
