package pp10.workbench.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.JFrame;
import org.assertj.swing.edt.GuiActionRunner;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.workbench.ui.Look;

/** The editor takes short cuts on a long text, which must not show. */
class LongTextTest {
    private static final String LINES = "x := 1;\n".repeat(100);
    private static final String WIDE = "y := 1234567890 + 1234567890;\n";
    private static final String WIDEST = "z := 1234567890 + 1234567890 + 1234567890;\n";

    @Test
    void anAreaIsAsWideAsItsWidestLineAfterEachEdit() {
        GuiActionRunner.execute(() -> {
            CodeArea area = areaOf(LINES + WIDE + LINES);
            assertThat(widthOf(area)).isEqualTo(widthOf(areaOf(WIDE)));
            area.insert(LINES + WIDEST, 0);
            assertThat(widthOf(area)).isEqualTo(widthOf(areaOf(WIDEST)));
            area.replaceRange("", LINES.length(), LINES.length() + WIDEST.length());
            assertThat(widthOf(area)).isEqualTo(widthOf(areaOf(WIDE)));
        });
    }

    @ParameterizedTest
    @CsvSource({"{, }", "(*, *)", "/*, */", "{*, *}"})
    void aCommentThatIsTypedColoursTheLinesBelow(String opening, String closing) {
        GuiActionRunner.execute(() -> {
            CodeArea area = areaOf(LINES + closing + "\n" + LINES);
            area.insert(opening + " ", 0);
            assertThat(area.getTokenListForLine(99).getType()).isEqualTo(TokenTypes.COMMENT_MULTILINE);
            assertThat(area.getTokenListForLine(101).getType()).isEqualTo(TokenTypes.IDENTIFIER);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50})
    void aZoomFindsTheBracketThatMatchesTheCaretsAgain(int linesBetween) {
        GuiActionRunner.execute(() -> {
            String call = "f(\n" + "g(1),\n".repeat(linesBetween) + "1234567890 + 1234567890)";
            CodeArea area = areaOf(LINES + call);
            JFrame frame = new JFrame();
            try {
                frame.add(area.pane());
                frame.pack();
                int zoom = 100;
                for (int caret : List.of(LINES.length() + 2, LINES.length() + call.length())) {
                    area.setCaretPosition(caret);
                    int before = widthOf(area);
                    zoom += 50;
                    Look.apply(false, zoom);
                    assertThat(widthOf(area)).isGreaterThan(before);
                }
            } finally {
                frame.dispose();
                Look.apply(false, 100);
            }
        });
    }

    private static CodeArea areaOf(String text) {
        Look.apply(false, 100);
        return new CodeArea(CodeArea.document(text, true));
    }

    private static int widthOf(CodeArea area) {
        return area.getPreferredSize().width;
    }
}
