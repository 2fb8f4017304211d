package pp10.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticPrinter;
import pp10.source.Messages;
import pp10.source.SourceText;
import pp10.source.Span;

/** Runs the suite of small programs. */
class ProgramsTest {
    @ParameterizedTest
    @MethodSource("pp10.compiler.Example#suite")
    void doesWhatItsCommentsSay(Example example, @TempDir Path folder) {
        example.verify(folder);
    }

    @Test
    void everyDiagnosticReadsInBothLanguages() throws IOException {
        for (Example example : Example.suite()) {
            SourceText source = new SourceText("main.pp", example.text());
            for (Diagnostic diagnostic : Compiler.compile(source).diagnostics()) {
                assertThat(new DiagnosticPrinter(Messages.FRENCH, name -> Optional.of(source)).print(diagnostic))
                        .isNotEqualTo(
                                new DiagnosticPrinter(Messages.ENGLISH, name -> Optional.of(source)).print(diagnostic));
            }
        }
    }

    /** A program says {@code // mended} when the first fix that is offered must leave it free of errors. */
    @Test
    void aFixMendsItsMistake() throws IOException {
        List<Example> fixable = Example.suite().stream()
                .filter(example -> example.text().contains("// mended"))
                .toList();
        assertThat(fixable).isNotEmpty().allSatisfy(example -> {
            SourceText source = new SourceText("main.pp", example.text());
            Diagnostic.Fix fix =
                    Compiler.compile(source).diagnostics().get(0).fixes().get(0);
            Span span = source.span(fix.place());
            String mended = new StringBuilder(source.text())
                    .replace(span.start(), span.end(), fix.replacement())
                    .toString();
            assertThat(Compiler.compile(new SourceText("main.pp", mended)).diagnostics())
                    .as(mended)
                    .noneMatch(Diagnostic::isError);
        });
    }
}
