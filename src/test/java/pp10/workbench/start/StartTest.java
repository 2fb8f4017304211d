package pp10.workbench.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JMenu;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Banner;

/** From the first start to an open project, and back to it after a restart. */
class StartTest extends WindowTestBase {
    @Test
    void theNoticeOfALessonIsNotProjected() {
        open(null);
        click("example:counter");
        Banner notice = find("notice", Banner.class);
        assertThat(onEdt(notice::text)).isNotEmpty();
        menu("window.present");
        assertThat(onEdt(notice::text)).isEmpty();
        menu("window.present");
    }

    @Test
    void anExampleOpensAsACopyAndIsNeverCopiedOver() throws IOException {
        open(null);
        click("example:counter");
        Path copy = folders.projects().resolve("counter");
        assertThat(copy.resolve("main.pp")).hasSameTextualContentAs(Path.of("projects-examples/counter/main.pp"));
        assertThat(copy.resolve("tests/five.out")).exists();
        click("manual.readme");
        assertThat(textOf("page")).contains("Two units");
        runOnEdt(find("manual", Window.class)::dispose);
        edit("main.pp", "step := 2", "step := 3");
        menu("edit.save");
        await("the examples", () -> ((JMenu) menuItem("examples")).getItemCount() > 0);
        menu("example:counter");
        click("start.copy.fresh");
        assertThat(window.target().getTitle()).startsWith("counter-2");
        assertThat(copy.resolve("main.pp")).content().contains("step := 3");

        menu("window.close-project");
        click("recent:counter");
        assertThat(textOf("editor:main.pp")).contains("step := 3");
    }

    @Test
    void aNewProjectInFrenchWithAnAccentedSpacedNameRunsWithNoSave() {
        open(null, Locale.FRENCH);
        click("start.new");
        fillName("a/b");
        assertThat(find("accept", JButton.class).isEnabled()).isFalse();
        fillName("TP été 1");
        click("accept");
        assertThat(textOf("editor:main.pp")).contains("Pour utiliser un module");
        assertThat(folders.projects().resolve("TP été 1/main.pp")).exists();
        edit("main.pp", "6 * 7", "6 * 9");
        click("window.run");
        JTextComponent console = find("console", JTextComponent.class);
        await("the output", () -> console.getText().startsWith("54"));
    }

    @Test
    void aFolderIsOpenedFromTheChooser() {
        write("p.pp", "program p; begin end.");
        open(null);
        click("start.open-folder");
        await("the chooser", () -> Stream.of(window.target().getOwnedWindows()).anyMatch(Window::isShowing));
        JFileChooser chooser = robot.finder().findByType(JFileChooser.class);
        runOnEdt(() -> {
            chooser.setSelectedFile(folder.toFile());
            chooser.approveSelection();
        });
        find("editor:p.pp", CodeArea.class);
    }

    @Test
    void tabsCaretSplitsAndTheWindowComeBack() {
        openExample("counter");
        editor("README.md");
        editor("counter.pp");
        CodeArea area = editor("README.md");
        JSplitPane split = find("lists-split", JSplitPane.class);
        Rectangle bounds = new Rectangle(30, 20, 1000, 700);
        runOnEdt(() -> {
            window.target().setBounds(bounds);
            window.target().validate();
        });
        settle();
        runOnEdt(() -> {
            area.setCaretPosition(7);
            split.setDividerLocation(300);
        });
        crash();
        open(null);
        JTabbedPane tabs = find("tabs", JTabbedPane.class);
        assertThat(onEdt(() -> IntStream.range(0, tabs.getTabCount())
                        .mapToObj(tabs::getTitleAt)
                        .toList()))
                .containsExactly("main.pp", "README.md", "counter.pp");
        assertThat(find("editor:README.md", CodeArea.class).getCaretPosition()).isEqualTo(7);
        assertThat(window.target().getBounds()).isEqualTo(bounds);
        assertThat(find("lists-split", JSplitPane.class).getDividerLocation()).isBetween(298, 302);
    }

    @Test
    void aWindowThatWasLeftOnALargerScreenComesBackWhole() throws IOException {
        openFiles("p.pp", "program p; begin end.");
        crash();
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Files.writeString(
                folders.settingsFile(),
                "version=1\nframe.x=20\nframe.y=20\nframe.width=" + (room.width + 86) + "\nframe.height="
                        + (room.height + 48));
        open(folder);
        assertThat(window.target().getBounds()).isEqualTo(room);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"zoom=\\u12", "zoom=-4\nframe.width=x\nframe.x=99999\nsplit.tree=0\nrecent=a\\u0000\nproject=/"})
    void aDamagedSettingsFileCostsOnlyTheSettings(String damage) throws IOException {
        openFiles("p.pp", "program p; begin end.");
        edit("p.pp", "begin", "begin write(1)");
        crash();
        Files.writeString(folders.settingsFile(), damage);
        Files.writeString(
                folders.stateOf(folder).resolve("state.properties"), "tabs=\\u0000\\np.pp\ntabs.carets=x\\n99999");
        open(folder);
        click("files.recover.restore");
        assertThat(textOf("editor:p.pp")).contains("write(1)");
    }

    @Test
    void aProjectThatIsGoneLeadsToTheWelcomePage() throws IOException {
        open(folder);
        crash();
        Files.delete(folder);
        open(null);
        assertThat(isShowing("welcome")).isTrue();
        assertThat(onEdt(find("notice", Banner.class)::text)).startsWith("Cannot open");
        assertThat(isShowing("recent:project")).isFalse();
    }
}
