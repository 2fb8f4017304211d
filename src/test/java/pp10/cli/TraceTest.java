package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TraceTest extends CommandLineTestBase {
    @Test
    void aTraceGoesToStandardErrorWithNamesAndValues() {
        writeWorkedExample();
        Shell.Result result = shell.pp10("run main.pp --trace calls,stores", "1");
        assertThat(result.out()).isEqualTo("2\n");
        assertThat(result.err()
                        .lines()
                        .dropWhile(line -> !line.contains("INN"))
                        .map(line -> line.strip().replaceAll(" +", " ").replaceAll(":\\d+", "")))
                .containsExactly(
                        "2 main.pp 2 INN reads 1 into n (cell 0)",
                        "5 main.pp 5 STO stores 2 in step (cell 1)",
                        "12 main.pp 12 CAL 18 calls bump: it pushes the return address 13 and jumps to 18",
                        "19 counter.pp 24 STO stores 2 in count (cell 3)",
                        "20 counter.pp 25 RET pops the return address, and goes back to 13");
    }

    @Test
    void aTraceShowsOperandsAsLoadedAndEndsAtALimit() {
        writeWorkedExample();
        Shell.Result result =
                shell.pp10("run main.pp --code-base 5000 --data-base 700 --trace instructions --max-steps 14", "5");
        assertThat(result.status()).isEqualTo(4);
        assertThat(result.err())
                .contains("CAL 5018", "LDA 703")
                .containsPattern("(?m)^ +13 ")
                .doesNotContainPattern("(?m)^ +14 ");
    }

    @Test
    void theHeapAndJumpsCanBeTraced() {
        shell.write("main.pp", "program main; var p: ^integer; begin new(p); if p <> nil then dispose(p) end.");
        assertThat(shell.ok("run main.pp --trace heap,jumps").err().lines())
                .map(line -> line.substring(33, 36))
                .containsExactly("NEW", "BZE", "DSP");
    }

    @Test
    void statisticsCountInstructionsCallsAndLinesEvenAfterAFault() {
        writeWorkedExample();
        assertThat(shell.pp10("run main.pp --stats", "5").err())
                .containsPattern("\\s64 +3 +4 +0\\s")
                .containsPattern("CAL +3 ")
                .containsPattern("counter.pp:\\d+ +3 +21 +32.8 %");
        assertThat(shell.pp10("run main.pp --stats", "").err())
                .contains("end-of-input")
                .containsPattern("\\s2 +0 +1 +0\\s");
    }

    @Test
    void anUnknownKindIsAWrongCall() {
        writeWorkedExample();
        Shell.Result result = shell.pp10("run main.pp --trace everything");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("everything");
    }
}
