package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LinkingTest extends CommandLineTestBase {
    @Test
    void theWorkedExampleLinksFromItsObjectsAlone() {
        writeWorkedExample();
        shell.ok("compile main.pp counter.pp");
        shell.delete("main.pp", "counter.pp");
        assertThat(shell.ok("link main.ppo counter.ppo --listing").joined()).isEqualTo(WORKED_LISTING);
        assertThat(shell.path("main.ppx")).doesNotExist();
        shell.ok("link main.ppo counter.ppo");
        assertThat(shell.pp10("run main.ppx", "5").out()).isEqualTo("6\n");
    }

    @Test
    void anOutputNamedLikeAListingIsOne() {
        writeWorkedExample();
        shell.ok("link main.pp -o main.pcode");
        assertThat(String.join(",", shell.read("main.pcode").lines().toList())).isEqualTo(WORKED_LISTING);
    }

    @Test
    void aProgramThatIsNotFirstIsReachedByAJump() {
        writeWorkedExample();
        assertThat(shell.ok("link counter.pp main.pp --listing").joined())
                .startsWith("INT 4,BRN 10,LDA 1,LDA 1,LDV,LDA 3,LDV,ADD,STO,RET,LDA 2,INN,")
                .contains("CAL 2,BRN 15");
        assertThat(shell.pp10("run counter.pp main.pp", "7").out()).isEqualTo("8\n");
    }

    @Test
    void modulesAreLaidOutBreadthFirst() {
        shell.write("main.pp", "program main; import from west : go; import from east : e; begin go; e := 2 end.")
                .write(
                        "west.pp",
                        "module west; import from deep : d; export : go; var w; procedure go; begin w := d end;")
                .write("east.pp", "module east; export : e; var e;")
                .write("deep.pp", "module deep; export : d; var d;");
        assertThat(shell.ok("link main.pp --listing").joined())
                .isEqualTo("INT 3,CAL 6,LDA 1,LDI 2,STO,HLT,LDA 0,LDA 2,LDV,STO,RET");
    }

    @Test
    void twoModulesMayExportTheSameName() {
        shell.write(
                        "main.pp",
                        "program main; import from cats : count; import from vet : visit;\n"
                                + "begin count := 3; visit; write(count) end.")
                .write("cats.pp", "module cats; export : count; var count;")
                .write("dogs.pp", "module dogs; export : count; var count;")
                .write(
                        "vet.pp",
                        "module vet; import from DOGS : Count; export : visit;\n"
                                + "procedure visit; begin count := count + 10; write(count) end;");
        assertThat(shell.ok("run main.pp").joined()).isEqualTo("10,3");
    }

    @Test
    void theMapAndTheExplanationGiveTheRealSums() {
        writeWorkedExample();
        assertThat(shell.ok("link . --map").out())
                .containsPattern("counter +18 +8 +2 +2 +counter.pp")
                .containsPattern("counter.count +data +1 \\+ 2 +3 +var count: integer")
                .containsPattern("counter.bump +code +0 \\+ 18 +18 ");
        assertThat(shell.ok("link . --explain").out().lines())
                .hasSize(4 + 16)
                .contains(
                        "   Instruction 14 needs counter.count. It lies at offset 1 in counter, whose data starts at 2: 1 + 2 = 3.");
    }

    @Test
    void aFailingLinkIsExplainedUpToItsHole() {
        writeWorkedExample();
        shell.write("main.pp", shell.read("main.pp").replace("bump", "bumb"));
        Shell.Result result = shell.pp10("link main.pp --explain");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out().lines()).last().asString().contains("Instruction 12 needs counter.bumb");
    }

    @Test
    void aMissingSymbolGetsOneErrorWithEveryUseAndAHint() {
        shell.write("main.pp", """
                        program main;
                        import from counter : cuont,
                          rewind;
                        import from tape : position;
                        begin
                          cuont := 1;
                          rewind;
                          write(position, cuont, cuont)
                        end.
                        """)
                .write("counter.pp", "module counter;\nexport : count;\nvar count;")
                .write(
                        "lib.pp",
                        "module tape; export : position, rewind; var position; procedure rewind; begin position := 0 end;");
        Shell.Result result = shell.pp10("check main.pp");
        assertThat(result.diagnostics()).containsExactly("main.pp:2:23 missing-symbol", "main.pp:3:3 missing-symbol");
        assertThat(result.err()).contains("""
                main.pp:2:23: error[missing-symbol]: module counter exports no 'cuont'
                    2 | import from counter : cuont,
                      |                       ^^^^^
                  counter.pp:3:5: did you mean 'count'?
                  main.pp:6: 'cuont' is used here
                  main.pp:8: 'cuont' is used here
                """, "'rewind' is exported by tape");
    }

    @Test
    void aMissingModuleGetsOneErrorHoweverManyAskForIt() {
        shell.write(
                        "main.pp",
                        "program main;\nimport from stroage : top, size;\nimport from other : x;\nbegin write(top, size, x) end.")
                .write(
                        "other.pp",
                        "module other;\nimport from stroage : top;\nexport : x; var x; procedure p; begin x := top end;")
                .write("lib.pp", "module storage; export : top; var top;");
        Shell.Result result = shell.pp10("link main.pp");
        assertThat(result.diagnostics()).containsExactly("main.pp:2:13 missing-module");
        assertThat(result.err()).contains("did you mean 'storage'?", "other.pp:2:23: 'top' is also imported here");
        assertThat(shell.path("main.ppx")).doesNotExist();
    }

    @Test
    void aFileThatIsNamedAfterAMissingModuleIsPointedOut() {
        shell.write("main.pp", "program main; import from stack : top; begin write(top) end.")
                .write("stack.pp", "module pile; export : top; var top;");

        assertThat(shell.pp10("check main.pp").err())
                .contains("stack.pp", "should it start with 'module stack;'?")
                .doesNotContain("add a file");
    }

    @Test
    void aPrivateNameAndAnImportedOneAreNotExports() {
        shell.write("main.pp", "program main;\nimport from safe : secret,\n key;\nbegin write(secret, key) end.")
                .write(
                        "safe.pp",
                        "module safe;\nimport from smith : key;\nvar secret; procedure p; begin secret := key end;")
                .write("smith.pp", "module smith; export : key; var key;");
        Shell.Result result = shell.pp10("check main.pp");
        assertThat(result.diagnostics()).containsExactly("main.pp:2:20 not-exported", "main.pp:3:2 missing-symbol");
        assertThat(result.err())
                .contains("safe.pp:3:5", "export : secret;", "safe only imports 'key' itself, from smith");
    }

    @Test
    void anUnusedImportMustStillBeExported() {
        shell.write("main.pp", "program main; import from m : ghost; begin end.")
                .write("m.pp", "module m;");
        assertThat(shell.pp10("check main.pp").diagnostics()).contains("main.pp:1:31 missing-symbol");
    }

    @Test
    void aVariableAndAProcedureCannotBeTakenForEachOther() {
        shell.write("main.pp", "program main;\nimport from lamp : power,\n toggle;\nbegin power; write(toggle) end.")
                .write(
                        "lamp.pp",
                        "module lamp; export : power, toggle; var power; procedure toggle; begin power := 1 end;");
        shell.ok("compile main.pp lamp.pp");
        assertThat(shell.pp10("link main.ppo lamp.ppo").diagnostics())
                .containsExactly("main.pp:2:20 kind-mismatch", "main.pp:3:2 kind-mismatch");
    }

    @Test
    void aTypeMismatchShowsBothDeclarationsAndTheImportToWrite() {
        shell.write(
                        "main.pp",
                        "program main;\nimport from geo : procedure move(p: point);\n"
                                + "type point = record x, y: integer end; var p: point;\nbegin move(p) end.")
                .write(
                        "geo.pp",
                        "module geo; export : move;\ntype point = record x, y: real end;\n"
                                + "procedure move(var p: point); begin p.x := 0 end;");
        shell.ok("compile main.pp geo.pp");
        assertThat(shell.pp10("check main.ppo geo.ppo").err())
                .contains("error[type-mismatch]")
                .contains("imported as: procedure move(p: record x, y: integer end)")
                .contains("geo.pp:3:11: defined as:  procedure move(var p: record x, y: real end)")
                .contains("import from geo : procedure move(var p: record x, y: real end);")
                .contains("stale");
    }

    @Test
    void recursiveTypesAgreeWhateverTheirNames() {
        shell.write(
                        "main.pp",
                        "program main; import from list : var head: a;\n"
                                + "type a = ^b; b = record n: integer; next: ^c end; c = record n: integer; next: a end;\n"
                                + "begin write(head = nil) end.")
                .write(
                        "list.pp",
                        "module list; export : head; type link = ^node; node = record n: integer; next: link end; var head: link;");
        shell.ok("compile main.pp list.pp");
        assertThat(shell.ok("run main.ppo list.ppo").out()).isEqualTo("true\n");
        shell.write("list.pp", shell.read("list.pp").replace("n: integer", "n: char"));
        assertThat(shell.pp10("check main.ppo list.pp").err())
                .contains("type-mismatch", "where node = record n: char; next: ^node end");
    }

    @Test
    void aLinkNeedsOneProgramAndEachModuleOnce() {
        writeCaller("main.pp");
        writeGreeter("old.pp", 1);
        writeGreeter("new.pp", 2);
        shell.write("second.pp", "program main; begin end.");
        assertThat(shell.pp10("check main.pp old.pp new.pp").diagnostics())
                .containsExactly("new.pp:1:8 duplicate-module");
        assertThat(shell.pp10("check old.pp").diagnostics()).containsExactly("no-program");
        assertThat(shell.pp10("check main.pp second.pp old.pp").diagnostics()).containsExactly("several-programs");
    }

    @Test
    void theGlobalsOfAllUnitsTogetherHaveALimit() {
        shell.write(
                        "main.pp",
                        "program main; import from m : n; var t: array[1..67108864] of char; begin t[n] := 'a' end.")
                .write("m.pp", "module m; export : n; var n;");
        assertThat(shell.pp10("check main.pp").diagnostics()).containsExactly("m.pp:1:8 too-large");
    }
}
