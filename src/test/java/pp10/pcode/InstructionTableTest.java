package pp10.pcode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pp10.source.Messages;

class InstructionTableTest {
    /** When this fails, copy the expected table from its message into the page. */
    @Test
    void theManualHasTheTableThatTheMachineUses() throws IOException {
        StringBuilder table = new StringBuilder("| Instruction | Stack | Does |\n|---|---|---|\n");
        for (Opcode opcode : Opcode.values()) {
            String effect = opcode.stackEffect().equals("→") ? "" : "`" + opcode.stackEffect() + "`";
            table.append(
                    "| `%s` | %s | %s |\n".formatted(opcode.syntax(), effect, Messages.ENGLISH.text(opcode.help())));
        }
        assertThat(Files.readString(Path.of("docs/machine.md"))).contains("\n\n" + table + "\n");
    }

    @ParameterizedTest
    @EnumSource(Opcode.class)
    void everyInstructionHasItsHelpInFrench(Opcode opcode) {
        assertThat(Messages.FRENCH.text(opcode.help())).isNotEqualTo(Messages.ENGLISH.text(opcode.help()));
    }
}
