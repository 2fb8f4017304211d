package pp10.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.loader.Image;
import pp10.loader.LoadOptions;
import pp10.source.Code;
import pp10.source.SourceText;

/** A translated loop keeps its variables out of memory, and checks as little as it can. Neither may show. */
class HotLoopTest {
    private static Twins twins(String file, String text) {
        Image image = Twins.load(List.of(new SourceText(file, text)), LoadOptions.DEFAULT);
        return new Twins(image, MemoryLimits.DEFAULT, new Tiering(0, 2, 100));
    }

    private static Twins listing(String instructions) {
        return twins("main.pcode", instructions.replace(", ", "\n"));
    }

    @Test
    void aVarParameterReadsWhatTheLoopHasJustWritten() {
        Twins twins = twins("main.pp", """
                program main;
                var count, sum;
                procedure addUp(var term);
                begin while count < 1000 do begin count := count + 1; sum := sum + term end end;
                begin addUp(count); write(sum) end.""");
        assertThat(twins.run(1_000_000)).isEqualTo(Stop.Plain.HALTED);
        assertThat(twins.output()).isEqualTo("500500\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n := maxint - 1000; while true do n := n + 1",
                "n := maxint - 1000; while true do n := n - (-1)",
                "n := 1000 - maxint; while true do n := n - 1"
            })
    void addingAConstantOverflowsAtTheVeryEdge(String body) {
        Twins twins = twins("main.pp", "program main; var n; begin " + body + " end.");
        assertThat(((Stop.Faulted) twins.run(1_000_000)).fault().code()).isEqualTo(Code.OVERFLOW);
    }

    @Test
    void subtractingTheLeastIntegerIsNotAddingItsOpposite() {
        Twins twins = twins("main.pp", """
                program main;
                const least = -maxint - 1;
                var n, gap;
                begin for n := -3000 to 3000 do if n mod 1000 = 0 then gap := n - least end.""");
        assertThat(((Stop.Faulted) twins.run(1_000_000)).fault().code()).isEqualTo(Code.OVERFLOW);
        assertThat(twins.fast.valueAt(0)).isZero();
    }

    @Test
    void aFaultInAnOutputInstructionFindsTheCounterUpToDate() {
        Twins twins = listing(
                "INT 1, LDA 0, LDI 1000, STO, LDA 0, LDA 0, LDV, LDI 1, SUB, STO, LDA 0, LDV, LDI 0, WRC, BRN 4");
        assertThat(twins.run(1_000_000)).isInstanceOf(Stop.Faulted.class);
        assertThat(twins.fast.valueAt(0)).isEqualTo(-1);
    }

    @Test
    void aLoopThatHasRunWithNoLimitCanThenBePaused() {
        // It counts down from 1000, then meets instruction 14 and starts again.
        Twins twins = listing(
                "INT 1, LDA 0, LDI 1000, STO, LDA 0, LDA 0, LDV, LDI -1, ADD, STO, LDA 0, LDV, BZE 14, BRN 4, BRN 1");
        BitSet stops = new BitSet();
        stops.set(14);
        twins.stopAt(stops);
        assertThat(twins.run(Machine.TO_THE_END)).isEqualTo(Stop.Plain.PAUSED);
        long before = twins.fast.steps();
        twins.run(5000);
        assertThat(twins.fast.steps()).isEqualTo(before + 5000);
    }
}
