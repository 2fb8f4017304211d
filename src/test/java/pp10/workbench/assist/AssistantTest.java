package pp10.workbench.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import javax.swing.JToolTip;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Keys;

/** The editor's help across modules, each time with an error in the file. */
class AssistantTest extends WindowTestBase {
    private static final String MAIN = """
            program main;
            import from maths : calls;
            begin
              calls := calls + 1;
              if then
            end.
            """;
    private static final String MATHS = """
            module maths;
            export : calls, gcd;
            { How often <b>it</b> ran. }
            var calls, hidden;
            function gcd(a, b: integer): integer;
            begin gcd := a + b + hidden end;
            """;

    @Test
    void anImportIsCompletedWithItsType() {
        CodeArea area = openAt("calls;", 5);
        type(", ");
        JList<?> list = find("completions", JList.class);
        assertThat(onEdt(() -> list.getModel().getSize())).isOne();
        type("\n");
        assertThat(textOf(area)).contains("import from maths : calls, function gcd(a: integer; b: integer): integer;");
    }

    @Test
    void aWordIsCompletedWhenAskedButEnterAfterAWholeWordIsANewLine() {
        CodeArea area = openAt("  if", 2);
        type("c");
        press(KeyStroke.getKeyStroke(KeyEvent.VK_SPACE, InputEvent.CTRL_DOWN_MASK));
        find("completions", JList.class);
        type("\n := 2; writ");
        find("completions", JList.class);
        type("e\n");
        assertThat(textOf(area)).contains("  calls := 2; write\n");
    }

    @Test
    void theListIsAPopupSoThatNoWindowManagerShowsItAfterItWasHidden() {
        openAt("calls;", 5);
        type(", ");
        JList<?> list = find("completions", JList.class);
        assertThat(onEdt(() -> SwingUtilities.getWindowAncestor(list).getType()))
                .isEqualTo(Window.Type.POPUP);
    }

    @Test
    void hoverTellsOfNamesErrorsAndInstructions() {
        write("a.pasm", ".module a\n.text\nf: RET\n");
        CodeArea area = openAt("begin", 0);
        assertThat(hover(area, "calls +"))
                .contains(
                        "var calls: integer",
                        "How often &lt;b&gt;it&lt;/b&gt; ran.",
                        "Exported by maths",
                        "maths.pp, line 4");
        assertThat(hover(area, "f then")).contains("explanation");
        assertThat(hover(area, "begin")).isNull();
        edit("main.pp", "if then", "");
        assertThat(hover(area, "calls +")).containsIgnoringCase("linked");
        assertThat(hover(editor("a.pasm"), "RET")).contains("… PC →");
    }

    @Test
    void goToDefinitionCrossesFilesAndComesBack() {
        CodeArea main = openAt("calls +", 2);
        press(Keys.plain(KeyEvent.VK_F12));
        CodeArea maths = focus(find("editor:maths.pp", CodeArea.class));
        assertThat(onEdt(maths::caretLine)).isEqualTo(4);
        assertThat(onEdt(maths::getSelectedText)).isEqualTo("calls");
        press(Keys.alt(KeyEvent.VK_LEFT));
        assertThat(main.isShowing()).isTrue();
        runOnEdt(() -> main.dispatchEvent(
                new MouseEvent(main, MouseEvent.MOUSE_CLICKED, 0, Keys.MENU, 0, 0, 1, false, MouseEvent.BUTTON1)));
        await("Ctrl+click to go there too", maths::isShowing);
        editor("main.pp");
        press(Keys.menu(KeyEvent.VK_E));
        assertThat(onEdt(main::caretLine)).isEqualTo(5);
        press(Keys.plain(KeyEvent.VK_F12));
        assertThat(find("remark", JToolTip.class).getTipText()).startsWith("Put the caret on a name");
    }

    @Test
    void findUsesListsEveryFile() {
        openAt("calls +", 0);
        press(Keys.shift(KeyEvent.VK_F12));
        assertThat(cells("results"))
                .extracting(row -> row.substring(0, row.indexOf(' ')))
                .containsExactly("maths.pp:2", "maths.pp:4", "main.pp:2", "main.pp:4", "main.pp:4");
        focus(find("results", JTable.class));
        press(Keys.plain(KeyEvent.VK_ENTER));
        assertThat(onEdt(find("editor:maths.pp", CodeArea.class)::caretLine)).isEqualTo(2);
    }

    @Test
    void aRenamedUnitIsRenamedInTheProjectFile() {
        write("pp10.toml", "# first\r\norder = ['maths']\r\n");
        openAt("maths :", 0);
        rename("sums");
        menu("edit.save-all");
        assertThat(folder.resolve("pp10.toml")).content().isEqualTo("# first\r\norder = [\"sums\"]\r\n");
    }

    @Test
    void aRenameAcrossFilesIsOneUndoAndOneRedo() {
        CodeArea main = openAt("calls +", 0);
        rename("hidden");
        assertThat(onEdt(find("notice", Banner.class)::text)).contains("already means something else in maths.pp");
        assertThat(textOf(main)).isEqualTo(MAIN);
        rename("total");
        assertThat(isShowing("notice")).isFalse();
        assertThat(textOf(main)).isEqualTo(MAIN.replace("calls", "total"));
        CodeArea maths = editor("maths.pp");
        assertThat(textOf(maths)).isEqualTo(MATHS.replace("calls", "total"));
        press(Keys.menu(KeyEvent.VK_Z));
        assertThat(List.of(textOf(main), textOf(maths))).containsExactly(MAIN, MATHS);
        editor("main.pp");
        press(Keys.menu(KeyEvent.VK_Y));
        menu("edit.save-all");
        assertThat(folder.resolve("maths.pp")).hasContent(MATHS.replace("calls", "total"));
    }

    @Test
    void eachKindOfQuickFixLeadsToAProjectThatLinks() {
        CodeArea main = openAt("begin", 0);
        edit("main.pp", "if then", "calss := gcd(1, 2)");
        fixFirstProblem("Change 'calss' to 'calls'");
        fixFirstProblem("Import 'gcd' from maths");
        assertThat(isShowing("problems")).isFalse();

        edit("maths.pp", "a, b: integer", "a: integer; var b: integer");
        edit("main.pp", "gcd(1, 2)", "gcd(1, calls)");
        fixFirstProblem("Import it as 'function gcd(a: integer; var b: integer): integer'");
        edit("maths.pp", "calls, gcd", "gcd");
        fixFirstProblem("Export 'calls' from maths");
        edit("main.pp", "begin", "import from screen : clear;\nbegin clear;");
        runOnEdt(() -> main.setCaretPosition(main.getText().indexOf("import from screen")));
        press(Keys.alt(KeyEvent.VK_ENTER));
        click("menu:fix:0");
        assertThat(textOf("editor:screen.pp")).contains("export : clear;", "procedure clear;");
        assertThat(isShowing("problems")).isFalse();
    }

    private CodeArea openAt(String text, int into) {
        openFiles("main.pp", MAIN, "maths.pp", MATHS.replace("\n", "\r\n"));
        CodeArea area = editor("main.pp");
        runOnEdt(() -> area.setCaretPosition(MAIN.indexOf(text) + into));
        return area;
    }

    private String hover(CodeArea area, String text) {
        return onEdt(() -> {
            Rectangle place = area.boundsOf(area.getText().indexOf(text) + 1)
                    .orElseThrow()
                    .getBounds();
            return area.getToolTipText(
                    new MouseEvent(area, MouseEvent.MOUSE_MOVED, 0, 0, place.x + 1, place.y + 4, 0, false));
        });
    }

    private void rename(String spelling) {
        menu("assist.rename");
        fillName(spelling);
        click("accept");
    }

    private void fixFirstProblem(String title) {
        JTable problems = focus(find("problems", JTable.class));
        assertThat(cells("problems").get(0)).contains("| Fix |");
        runOnEdt(() -> problems.setRowSelectionInterval(0, 0));
        press(Keys.alt(KeyEvent.VK_ENTER));
        assertThat(find("menu:fix:0", JMenuItem.class).getText()).isEqualTo(title);
        click("menu:fix:0");
        runOnEdt(() -> MenuSelectionManager.defaultManager().clearSelectedPath());
    }
}
