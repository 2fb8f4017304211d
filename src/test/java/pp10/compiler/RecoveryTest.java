package pp10.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pp10.source.Diagnostic;
import pp10.source.SourceText;

/** One slip draws one error. */
class RecoveryTest {
    @ParameterizedTest
    @EnumSource
    void nearlyEverySlipOfOneTokenDrawsOneError(Slips slip) throws IOException {
        Random random = new Random(1);
        int refused = 0;
        int once = 0;
        for (Example example : Example.suite()) {
            if (example.text().contains("// error") || example.text().lines().count() < 12) {
                continue;
            }
            for (int i = 0; i < 30; i++) {
                SourceText source =
                        new SourceText("main.pp", slip.apply(example.text().split("\nmodule ", -1)[0], random));
                long errors = Compiler.compile(source).diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .count();
                refused += errors > 0 ? 1 : 0;
                once += errors == 1 ? 1 : 0;
            }
        }
        assertThat(100.0 * once / refused).as("the share of %d slips", refused).isGreaterThan(94);
    }
}
