package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibrariesTest extends CommandLineTestBase {
    private static final String TOOLS = """
            module tools;
            export : hello, rare, calls;
            var calls;
            procedure lonely; begin write(777) end;
            procedure rare; begin lonely end;
            procedure hello; begin calls := calls + 1; write(1) end;
            """;

    private static final String USER = """
            program main;
            import from tools : hello, rare, calls;
            var wish;
            begin hello; hello; write(calls); read(wish);
              if wish = 1 then rare end.
            """;

    @Test
    void aMemberComesInOnlyWhenSomethingImportsFromIt() {
        writeCaller("main.pp");
        shell.write(
                        "lib/outer.pp",
                        "module greeter; import from inner : answer; export : greet; procedure greet; begin answer end;")
                .write("lib/inner.pp", "module inner; export : answer; procedure answer; begin write(42) end;")
                .write("lib/idle.pp", "module idle; import from absent : ghost; procedure wait; begin ghost end;")
                .ok("archive -o tools.ppa lib/inner.pp lib/idle.pp lib/outer.pp");
        assertThat(shell.ok("link tools.ppa main.pp --listing").joined())
                .isEqualTo("INT 0,CAL 3,HLT,CAL 5,RET,LDI 42,PRN,RET");
        assertThat(shell.ok("link main.pp --map").out())
                .containsPattern("inner +tools.ppa +greeter +answer")
                .doesNotContain("idle");
    }

    @Test
    void aUnitThatHidesAMemberDrawsAWarning() {
        writeCaller("main.pp");
        writeGreeter("old/greeter.pp", 1);
        writeGreeter("new/greeter.pp", 2);
        shell.ok("archive -o tools.ppa old/greeter.pp");
        Shell.Result result = shell.ok("run main.pp tools.ppa new/greeter.pp");
        assertThat(result.out()).isEqualTo("2\n");
        assertThat(result.diagnostics()).containsExactly("new/greeter.pp:1:8 hidden-module");
    }

    @Test
    void aLibraryHoldsNoProgramAndEachModuleOnce() {
        writeCaller("main.pp");
        writeGreeter("a.pp", 1);
        writeGreeter("b.pp", 2);
        assertThat(shell.pp10("archive -o l.ppa main.pp").diagnostics()).containsExactly("main.pp:1:9 kind-mismatch");
        assertThat(shell.pp10("archive -o l.ppa a.pp b.pp").diagnostics()).containsExactly("b.pp:1:8 duplicate-module");
        assertThat(shell.path("l.ppa")).doesNotExist();
    }

    @Test
    void aPartialLinkKeepsItsOpenImportsAndLinksAgainToTheSameCode() {
        writeWorkedExample();
        shell.write("extra.pp", "module extra; import from counter : count; procedure p; begin count := 0 end;");
        shell.ok("link counter.pp extra.pp --partial -o both.ppo");
        assertThat(shell.ok("link main.pp both.ppo --listing").out())
                .isEqualTo(
                        shell.ok("link main.pp counter.pp extra.pp --listing").out());
        shell.write("extra.pp", "module extra; import from counter : count; procedure p; begin count end;");
        assertThat(shell.pp10("link counter.pp extra.pp --partial -o both.ppo").diagnostics())
                .endsWith("extra.pp:1:37 kind-mismatch");
    }

    @Test
    void aPartialLinkMayGrowAnObjectButNotReplaceALibraryThatItReads() {
        writeWorkedExample();
        writeGreeter("greeter.pp", 1);
        shell.ok("archive -o tools.ppa greeter.pp");
        String library = shell.read("tools.ppa");
        assertThat(shell.pp10("link counter.pp tools.ppa --partial -o tools.ppa")
                        .err())
                .contains("one of the inputs");
        assertThat(shell.read("tools.ppa")).isEqualTo(library);
        shell.ok("link counter.pp --partial -o grown.ppo");
        shell.ok("link grown.ppo greeter.pp --partial -o grown.ppo");
        assertThat(shell.read("grown.ppo")).contains("counter", "greeter");
    }

    @Test
    void gcDropsAndNamesWhatNothingReachesAndKeepsTheLinesRight() {
        shell.write("tools.pp", TOOLS.replace("write(1)", "write(1 / (calls - 1))"))
                .write("main.pp", "program main; import from tools : hello; begin hello end.");
        Shell.Result result = shell.ok("link main.pp --gc --listing -o small.ppx");
        assertThat(result.joined()).startsWith("INT 1,CAL 3,HLT,LDA 0,").doesNotContain("777");
        assertThat(result.err()).contains("tools.lonely", "tools.rare").doesNotContain("hello");
        assertThat(shell.pp10("run small.ppx").err())
                .startsWith("tools.pp:6: error[division-by-zero]")
                .contains("in tools.hello");
    }

    @Test
    void gcNeverDropsAssemblyOrWhatItCalls() {
        shell.write("tools.pp", TOOLS)
                .write("main.pp", "program main; begin end.")
                .write("a.pasm", ".module a\n.extern tools.rare\nidle: CAL tools.rare\nRET");
        assertThat(shell.ok("link main.pp a.pasm tools.pp --gc --listing").joined())
                .isEqualTo("INT 1,HLT,CAL 7,RET,LDI 777,PRN,RET,CAL 4,RET");
    }

    @Test
    void aStrippedProgramRunsAndFaultsWithNoNamesOrLines() {
        shell.write(
                "main.pp",
                "program main; type hidden = integer; var divisor: hidden;\n"
                        + "procedure secretive; begin write(60 / divisor) end;\nbegin secretive end.");
        shell.ok("link main.pp --strip");
        assertThat(shell.read("main.ppx")).doesNotContain("secretive", "divisor", "hidden", "main.pp");
        assertThat(shell.pp10("run main.ppx").diagnostics()).containsExactly("division-by-zero");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--code-base 5000 --data-base 700",
                "--data-base 1",
                "--code-base 3 --data-base 500000000 --relocate registers"
            })
    void aProgramBehavesTheSameAtEveryBase(String options) {
        shell.write("lib/tools.pp", TOOLS).write("main.pp", USER).ok("link lib/tools.pp --shared");
        shell.ok("link main.pp");
        assertThat(shell.pp10("run main.ppx " + options, "1").joined()).isEqualTo("1,1,2,777");
    }

    @Test
    void anAbsoluteAddressSurvivesBaseRegistersButNotPatching() {
        shell.write("a.pasm", ".program p\n.data\n.word 5\n.text\nLDA 0\nLDV\nPRN\nHLT");
        assertThat(shell.ok("run a.pasm --data-base 100 --relocate registers").out())
                .isEqualTo("5\n");
        assertThat(shell.pp10("run a.pasm --data-base 100").diagnostics()).containsExactly("a.pasm:6 bad-address");
    }

    @Test
    void anExecutableHoldsOnlyStubsAndFollowsItsLibrary() {
        linkAgainstTools("");
        assertThat(shell.read("app/main.ppx"))
                .contains("BND", "LDA ?tools.calls")
                .doesNotContain("777");
        replaceTools(TOOLS.replace("var calls", "var step, calls").replace("calls + 1", "calls + step + 5"));
        assertThat(shell.pp10("run app/main.ppx", "0").joined()).isEqualTo("1,1,10");
    }

    @Test
    void aRoutineIsBoundAndCheckedAtItsFirstCall() {
        linkAgainstTools("");
        replaceTools(TOOLS.replace("procedure rare;", "procedure rare(n: real);"));
        assertThat(shell.pp10("run app/main.ppx", "0").status()).isZero();
        Shell.Result result = shell.pp10("run app/main.ppx", "1");
        assertThat(result.joined()).isEqualTo("1,1,2");
        assertThat(result.err()).contains("error[type-mismatch]", "rare", "main.pp:5: called from");
        assertThat(result.status()).isEqualTo(3);
    }

    @Test
    void bindNowAndVariablesAreCheckedBeforeAnythingRuns() {
        linkAgainstTools(" --bind-now");
        replaceTools(TOOLS.replace("rare", "seldom"));
        assertThat(shell.pp10("run app/main.ppx", "0"))
                .matches(result -> result.status() == 3
                        && result.out().isEmpty()
                        && result.err().contains("missing-symbol"));
        linkAgainstTools("");
        replaceTools(TOOLS.replace("var calls", "var calls: real"));
        assertThat(shell.pp10("run app/main.ppx", "0"))
                .matches(result -> result.status() == 3
                        && result.out().isEmpty()
                        && result.err().contains("type-mismatch"));
    }

    @Test
    void aLibraryThatIsMissingDamagedOrOfTheWrongKindIsNamed() {
        linkAgainstTools("");
        shell.write("app/tools.pps", shell.read("app/tools.pps").substring(0, 90));
        assertThat(shell.pp10("run app/main.ppx").err()).containsPattern("app/tools.pps:\\d+: error\\[bad-object]");
        shell.ok("archive lib/tools.pp -o app/tools.pps");
        assertThat(shell.pp10("run app/main.ppx").diagnostics()).containsExactly("app/tools.pps bad-object");
        shell.delete("app/tools.pps");
        assertThat(shell.pp10("run app/main.ppx"))
                .matches(result -> result.status() == 3 && result.err().contains("tools.pps is needed"));
    }

    @Test
    void aSharedModuleMayImportFromTheProgram() {
        writeWorkedExample();
        shell.ok("link counter.pp --shared");
        shell.ok("link main.pp counter.pps --gc --strip");
        assertThat(shell.pp10("run main.ppx --code-base 10 --data-base 20", "5").out())
                .isEqualTo("6\n");
    }

    @Test
    void ofTwoLibrariesThatOfferAModuleTheFirstWins() {
        writeCaller("main.pp");
        writeGreeter("one.pp", 1);
        writeGreeter("two.pp", 2);
        shell.ok("archive -o one.ppa one.pp");
        shell.ok("archive -o two.ppa two.pp");
        assertThat(shell.ok("run main.pp one.ppa two.ppa").out()).isEqualTo("1\n");
        assertThat(shell.ok("run main.pp two.ppa one.ppa").out()).isEqualTo("2\n");
    }

    @Test
    void gcKeepsWhatARelativeJumpPassesOver() {
        shell.write("main.ppo", """
                pp10-object 1
                program main code 6 data 0
                0 BRR 3
                1 LDI 1
                2 RET
                3 LDI 7
                4 PRN
                5 HLT
                routine 1 3
                end
                """);
        shell.ok("link main.ppo --gc");
        assertThat(shell.ok("run main.ppx").out()).isEqualTo("7\n");
    }

    @Test
    void gcKeepsANestedRoutineInsideItsOwnParent() {
        shell.write("main.pp", """
                program main;
                procedure idle; begin write(0) end;
                procedure outer(n);
                  procedure inner; begin write(n) end;
                begin inner end;
                begin outer(7) end.
                """);
        shell.ok("link main.pp --gc");
        assertThat(shell.read("main.ppx")).containsPattern("scope procedure inner \\d+ \\d+ in 0");
        assertThat(shell.ok("run main.ppx").out()).isEqualTo("7\n");
    }

    private void linkAgainstTools(String options) {
        shell.write("app/main.pp", USER);
        replaceTools(TOOLS);
        shell.ok("link app/main.pp -o app/main.ppx" + options);
    }

    private void replaceTools(String source) {
        shell.write("lib/tools.pp", source).ok("link lib/tools.pp --shared -o app/tools.pps");
    }

    @Test
    void gcKeepsWhatASharedModuleImportsAndNeverUses() {
        shell.write("p.pp", "program p; import from s : hi; export : spare; procedure spare; begin end; begin hi end.")
                .write("s.pp", "module s; import from p : spare; export : hi; procedure hi; begin write(7) end;");
        shell.ok("link --shared s.pp");
        shell.ok("link --gc p.pp s.pps");
        assertThat(shell.ok("run p.ppx").out()).isEqualTo("7\n");
    }

    @Test
    void aLibraryTooLargeToLinkWholeStillHoldsEachModuleOnce() {
        shell.write("a.pasm", ".module big\n.data\n.space 40000000\n").write("b.pasm", shell.read("a.pasm"));
        assertThat(shell.pp10("archive -o l.ppa a.pasm b.pasm").err()).contains("duplicate-module");
    }
}
