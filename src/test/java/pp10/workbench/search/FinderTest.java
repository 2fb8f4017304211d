package pp10.workbench.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.event.KeyEvent;
import javax.swing.JLabel;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.analysis.TextSearch;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Keys;

class FinderTest extends WindowTestBase {
    @Test
    void findFollowsTheQueryAndGoesRoundTheEnd() {
        openExample("counter");
        CodeArea area = editor("main.pp");
        press(Keys.menu(KeyEvent.VK_F));
        focus(find("query", JTextField.class));
        type("COUNT");
        assertThat(count()).isEqualTo("1 of 4");
        click("search.word");
        assertThat(count()).isEqualTo("1 of 3");
        type("\n\n");
        assertThat(onEdt(area::caretLine)).isEqualTo(9);
        assertThat(onEdt(area::getSelectedText)).isEqualTo("count");
        press(Keys.plain(KeyEvent.VK_F3));
        assertThat(count()).isEqualTo("1 of 3");
        click("search.case");
        assertThat(count()).isEqualTo("No match");
        press(Keys.plain(KeyEvent.VK_ESCAPE));
        assertThat(isShowing("query")).isFalse();
        await("the focus", area::isFocusOwner);
    }

    @Test
    void replaceTakesOneMatchOrAllWithGroups() {
        openFiles("p.pp", "program p; begin write(1); write(2); write(3) end.");
        editor("p.pp");
        menu("search.replace");
        click("search.regex");
        fill("query", "write\\((\\d)");
        fill("replacement", "write($1$1");
        click("search.replace-one");
        assertThat(textOf("editor:p.pp")).contains("write(11); write(2)");
        click("search.replace-all");
        assertThat(textOf("editor:p.pp")).contains("write(111); write(22); write(33)");
        fill("query", "(");
        assertThat(count()).isEqualTo("This is not a regular expression");
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 10_000})
    void manyReplacementsAreExactAndOneUndo(int lines) {
        String text = "program p; begin\n" + "write(1, 21);\n".repeat(lines) + "end.";
        openFiles("p.pp", text);
        CodeArea area = editor("p.pp");
        menu("search.replace");
        fill("query", "1");
        fill("replacement", "345");
        click("search.replace-all");
        assertThat(textOf(area)).isEqualTo(text.replace("1", "345"));
        menu("edit.undo");
        assertThat(textOf(area)).isEqualTo(text);
        menu("edit.redo");
        assertThat(textOf(area)).isEqualTo(text.replace("1", "345"));
    }

    @Test
    void replacingInTheProjectReachesClosedFilesAndIsOneUndo() {
        write("m.pp", "module m;\r\n{ old }\r\nvar old;\r\n");
        openFiles("p.pp", "program p; { old } begin wrong end.");
        editor("p.pp");
        menu("search.replace-everywhere");
        fill("query", "old");
        fill("replacement", "new $1");
        assertThat(cells("results"))
                .containsExactly(
                        "m.pp:2 | { old }", "m.pp:3 | var old;", "p.pp:1 | program p; { old } begin wrong end.");
        click("search.replace-all");
        CodeArea module = editor("m.pp");
        assertThat(textOf(module)).isEqualTo("module m;\n{ new $1 }\nvar new $1;\n");
        press(Keys.menu(KeyEvent.VK_Z));
        assertThat(textOf(module)).isEqualTo("module m;\n{ old }\nvar old;\n");
        assertThat(textOf(editor("p.pp"))).contains("{ old }");
    }

    @Test
    void anEndlessExpressionIsGivenUp() {
        assertThatThrownBy(() -> new TextSearch("(.*a){25}b", true, false, true).findIn("a".repeat(60), ""))
                .isInstanceOf(TextSearch.Refused.class);
    }

    private String count() {
        return onEdt(find("matches", JLabel.class)::getText);
    }
}
