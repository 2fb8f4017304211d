package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AbsoluteAddressTest extends CommandLineTestBase {
    private static final String OBJECT = """
            pp10-object 1
            module m code 5 data 1
            export 0 procedure p
            0 LDA 0
            1 LDI 7
            2 STO
            3 BRN 4
            4 RET
            relocate code 3
            absolute 0
            end
            """;

    @BeforeEach
    void writeProgram() {
        shell.write("main.pp", "program main; import from m : p; var x; begin p; write(x) end.");
    }

    @Test
    void anOffsetMarkedAbsoluteIsToldWhereItsCellWent() {
        shell.write("m.ppo", OBJECT);
        var result = shell.pp10("run main.pp m.ppo");
        assertThat(result.out()).isEqualTo("7\n");
        assertThat(result.err())
                .contains(
                        "m.ppo: warning[absolute-address]",
                        "'LDA 0'",
                        "offset 0 of m is now at 1",
                        "'relocate data 0'");
        // At base 0 an offset and an address are the same.
        assertThat(shell.pp10("run m.ppo main.pp").err()).isEmpty();
    }

    @Test
    void anAddressBeyondTheUnitIsTakenAsMeant() {
        shell.write("m.ppo", OBJECT.replace("data 1", "data 0"));
        assertThat(shell.pp10("run main.pp m.ppo").err()).isEmpty();
    }

    @Test
    void aJumpToANumberInAssemblyIsToldToUseALabel() {
        shell.write("m.pasm", ".module m\n.globl p\np: BRN 1\nRET\n");
        assertThat(shell.pp10("check main.pp m.pasm").err())
                .contains("m.pasm:3: warning[absolute-address]", "write a label");
    }
}
