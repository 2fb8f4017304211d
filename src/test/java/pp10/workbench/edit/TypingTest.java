package pp10.workbench.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.folding.FoldManager;
import org.junit.jupiter.api.Test;
import pp10.source.Place;
import pp10.workbench.StageId;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Keys;

/** What the keys do in an editor. */
class TypingTest extends WindowTestBase {
    @Test
    void aProgramTypedWithNoIndentationComesOutIndented() {
        String program = """
                program p;
                var
                  i, n;
                begin
                  for i := 1 to 3 do
                  begin
                    if i > 1 then
                      n := 1
                    else
                      n := 2;
                    repeat
                      n := n - 1 { end }
                    until n < 0;
                  end;
                  write(n)
                end.
                """;
        openFiles("p.pp", "");
        editor("p.pp");
        type(program.replaceAll("(?m)^ +", ""));
        assertThat(textOf("editor:p.pp")).isEqualTo(program);
    }

    @Test
    void altGrAndDeadKeysTypeTheirCharacters() {
        openFiles("p.pp", "");
        editor("p.pp");
        // As Windows and Linux report AltGr on a French keyboard, whose brackets are on the digits.
        int windows = InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK | InputEvent.ALT_GRAPH_DOWN_MASK;
        for (int altGr : new int[] {windows, InputEvent.ALT_GRAPH_DOWN_MASK}) {
            int[] keys = {
                KeyEvent.VK_4, KeyEvent.VK_5, KeyEvent.VK_9, KeyEvent.VK_0, KeyEvent.VK_MINUS, KeyEvent.VK_EQUALS
            };
            for (int i = 0; i < keys.length; i++) {
                char typed = "{[^@]}".charAt(i);
                post(KeyEvent.KEY_PRESSED, altGr, keys[i], typed);
                post(KeyEvent.KEY_TYPED, InputEvent.ALT_GRAPH_DOWN_MASK, KeyEvent.VK_UNDEFINED, typed);
            }
        }
        post(KeyEvent.KEY_PRESSED, 0, KeyEvent.VK_DEAD_CIRCUMFLEX, KeyEvent.CHAR_UNDEFINED);
        type("ê");
        assertThat(textOf("editor:p.pp")).isEqualTo("{[^@]}{[^@]}ê");
        assertThat(onEdt(() -> context().stage().get())).isEqualTo(StageId.EDIT);
    }

    @Test
    void highlightingFollowsCommentsAcrossLines() {
        openFiles("p.pp", "program p; {* a }\n\nbegin *} begin write('it''s', 12) end.");
        CodeArea area = editor("p.pp");
        assertThat(tokens(area, 2))
                .containsEntry("begin *}", TokenTypes.COMMENT_MULTILINE)
                .containsEntry("begin", TokenTypes.RESERVED_WORD)
                .containsEntry("write", TokenTypes.FUNCTION)
                .containsEntry("'it''s'", TokenTypes.LITERAL_CHAR)
                .containsEntry("12", TokenTypes.LITERAL_NUMBER_DECIMAL_INT);
        edit("p.pp", "{*", "{");
        assertThat(tokens(area, 2)).containsEntry("*", TokenTypes.OPERATOR);
    }

    @Test
    void linesAreCommentedDuplicatedAndGoneTo() {
        openExample("counter");
        CodeArea area = editor("main.pp");
        press(Keys.menu(KeyEvent.VK_G));
        fillName("7");
        click("accept");
        focus(area);
        press(Keys.menuShift(KeyEvent.VK_D));
        press(Keys.menu(KeyEvent.VK_SLASH));
        post(KeyEvent.KEY_TYPED, InputEvent.CTRL_DOWN_MASK, KeyEvent.VK_UNDEFINED, '/');
        settle();
        assertThat(textOf(area)).contains("\n  step := 2;\n//  step := 2;\n");
        press(Keys.menu(KeyEvent.VK_P));
        fillName("COUNT");
        click("edit.go");
        focus(find("editor:counter.pp", CodeArea.class));
        press(Keys.menu(KeyEvent.VK_PAGE_DOWN));
        focus(find("editor:main.pp", CodeArea.class));
        press(Keys.menuShift(KeyEvent.VK_K));
        assertThat(textOf(area)).doesNotContain("//");
        menu("edit.fold-all");
        assertThat(onEdt(() -> area.getFoldManager().getHiddenLineCount())).isPositive();
        menu("edit.unfold-all");
        assertThat(onEdt(() -> area.getFoldManager().getHiddenLineCount())).isZero();
    }

    @Test
    void blocksFoldEvenInABrokenFileAndStayFoldedThroughEdits() {
        openFiles("p.pp", "program p;\nprocedure q;\nbegin\n  wrong(\nend;\nbegin\n  q\nend.\n");
        CodeArea area = editor("p.pp");
        FoldManager folds = area.getFoldManager();
        runOnEdt(() -> area.setCaretPosition(area.getText().indexOf("wrong")));
        menu("edit.fold");
        assertThat(onEdt(() -> folds.isLineHidden(3))).isTrue();
        edit("p.pp", "  q\n", "  repeat\n    q\n  until 1 = 1\n");
        assertThat(onEdt(() -> folds.getFold(1).getChildCount())).isOne();
        assertThat(onEdt(() -> folds.isLineHidden(3))).isTrue();
        runOnEdt(() -> context().open(Place.ofLine("p.pp", 4)));
        assertThat(onEdt(() -> folds.isLineHidden(3))).isFalse();
    }

    @Test
    void theWidestLineCanBeScrolledToItsEndEvenIfItIsMadeOfTabs() {
        openFiles("p.pp", "x".repeat(300) + "\n" + "\t".repeat(200) + "end\nshort\n");
        CodeArea area = editor("p.pp");
        menu("window.zoom-in");
        assertThat(onEdt(() -> area.getWidth()
                        - area.boundsOf(area.spanOfLine(2).end()).orElseThrow().getX()))
                .isBetween(0.0, 40.0);
    }

    private Map<String, Integer> tokens(CodeArea area, int line) {
        return onEdt(() -> {
            Map<String, Integer> types = new HashMap<>();
            for (Token token = area.getTokenListForLine(line); token.isPaintable(); token = token.getNextToken()) {
                types.put(token.getLexeme(), token.getType());
            }
            return types;
        });
    }
}
