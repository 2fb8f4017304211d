package pp10.workbench.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JToolTip;
import javax.swing.JTree;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import pp10.source.Diagnostic;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Keys;

class ProjectTreeTest extends WindowTestBase {
    @Test
    void filesAreMadeFromTemplatesAndNeverReplaced() {
        openExample("counter");
        click("tree.new-module");
        for (String refused : List.of("counter", "begin", "2nd", "my module", "aux")) {
            fillName(refused);
            assertThat(find("accept", JButton.class).isEnabled()).as(refused).isFalse();
            assertThat(find("complaint", JLabel.class).getText()).isNotBlank();
        }
        fillName("données");
        click("accept");
        assertThat(textOf("editor:données.pp")).startsWith("module données;");
        click("tree.new-folder");
        fillName("more");
        click("accept");
        select("more");
        click("tree.new-program");
        fillName("second.pp");
        click("accept");
        assertThat(textOf("editor:more/second.pp")).startsWith("program second;");
        assertThat(onEdt(() -> context().builds().latest().orElseThrow().allDiagnostics()))
                .noneMatch(Diagnostic::isError);
    }

    @Test
    void renamingKeepsTheTabAndItsEdits() {
        openExample("counter");
        edit("counter.pp", "calls", "hits");
        select("counter.pp");
        press(Keys.plain(KeyEvent.VK_F2));
        fillName("tally.pas");
        click("accept");
        assertThat(textOf("editor:tally.pas")).contains("hits");
        menu("edit.save");
        assertThat(folder.resolve("tally.pas")).content().contains("hits");
        assertThat(folder.resolve("counter.pp")).doesNotExist();
        assertThat(onEdt(() -> context().builds().latest().orElseThrow().executable()))
                .isNotNull();
    }

    @Test
    void theProjectFileFollowsARenamedFile() {
        openFiles("p.pp", "program p; begin end.", "pp10.toml", "main = 'p.pp' # mine\n");
        select("p.pp");
        menu("tree.rename");
        fillName("q.pp");
        click("accept");
        assertThat(folder.resolve("pp10.toml")).hasContent("main = \"q.pp\" # mine\n");
    }

    @Test
    void markdownOpensAsAPageAndItsTextFromTheMenu() {
        openFiles("p.pp", "program p; begin end.", "notes.md", "# Notes\n\nSome **bold** words.");
        select("notes.md");
        press(Keys.plain(KeyEvent.VK_ENTER));
        assertThat(textOf("page")).containsPattern("<strong>bold");
        JTree tree = find("files", JTree.class);
        runOnEdt(() -> ((JMenuItem) tree.getComponentPopupMenu().getComponent(0)).doClick(0));
        assertThat(textOf("editor:notes.md")).contains("**bold**");
    }

    @Test
    void aFolderThatCannotBeReadIsNamed() {
        File locked = write("locked/m.pp", "module m;").getParent().toFile();
        try {
            assumeTrue(locked.setReadable(false) && !locked.canRead(), "an administrator may read anything");
            openFiles("p.pp", "program p; import from m : x; begin x end.");
            assertThat(onEdt(find("notice", Banner.class)::text)).contains("cannot be read", "locked");
            assertThat(cells("problems")).anyMatch(row -> row.contains("cannot be read") && row.contains("locked/"));
        } finally {
            locked.setReadable(true);
        }
    }

    @Test
    void deletingGoesToTheTrash() {
        openFiles("p.pp", "program p; begin end.", "é b.pp", "module b;");
        editor("é b.pp");
        select("é b.pp");
        press(Keys.plain(KeyEvent.VK_DELETE));
        click("tree.delete.verb");
        assertThat(folder.resolve("é b.pp")).doesNotExist();
        assertThat(folders.trash().resolve("files/é b.pp")).hasContent("module b;");
        assertThat(folders.trash().resolve("info/é b.pp.trashinfo"))
                .content()
                .contains("Path=" + folder + "/%C3%A9%20b.pp\n");
        assertThat(rows()).containsExactly("p.pp program");
        assertThat(isShowing("editor:é b.pp")).isFalse();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFolderThatCannotReachTheTrashStaysAndTheWindowSaysWhy() throws IOException {
        Path memory = Path.of("/dev/shm");
        assumeTrue(Files.isWritable(memory) && !Files.getFileStore(memory).equals(Files.getFileStore(temp)));
        Path elsewhere = Files.createTempDirectory(memory, "trash");
        try {
            Files.createDirectory(elsewhere.resolve("files"));
            Files.createSymbolicLink(folders.trash(), elsewhere);
            openFiles("p.pp", "program p; begin end.", "lib/m.pp", "module m;");
            select("lib");
            press(Keys.plain(KeyEvent.VK_DELETE));
            click("tree.delete.verb");
            assertThat(folder.resolve("lib/m.pp")).exists();
            assertThat(onEdt(find("notice", Banner.class).getAccessibleContext()::getAccessibleName))
                    .contains("another drive");
        } finally {
            Files.deleteIfExists(elsewhere.resolve("files"));
            Files.deleteIfExists(elsewhere.resolve("info"));
            Files.delete(elsewhere);
        }
    }

    @Test
    void inAFolderOfManyProgramsTheOneInFrontIsBuiltOrElseTheLastOneRun() {
        openFiles(
                "ex10.txt", "program ten; begin write(10) end.",
                "ex2.pas", "program two; begin write(2) end.",
                "ex3", "program three; begin write( end.",
                "ex4.p", "program four; begin write(4) end.",
                "notes.txt", "Nothing to compile.");
        assertThat(rows())
                .containsExactly("ex2.pas program", "ex3 1 error", "ex4.p program", "ex10.txt program", "notes.txt ");
        editor("ex4.p");
        assertThat(builtProgram()).isEqualTo("ex4.p");
        runOnEdt(() -> context().builds().whenFreshToRun(build -> {}));
        editor("ex10.txt");
        assertThat(builtProgram()).isEqualTo("ex10.txt");
        editor("notes.txt");
        assertThat(builtProgram()).isEqualTo("ex4.p");
        editor("ex3");
        assertThat(onEdt(() -> context().builds().lastLinked()))
                .as("another program's build")
                .isEmpty();
    }

    @Test
    void aFileMadeOutsideAppearsAndOpensWithAClick() {
        openFiles("p.pp", "program p; begin end.");
        write("q.pp", "module q;");
        JTree tree = find("files", JTree.class);
        await("the new file", () -> tree.getRowCount() == 2);
        window.tree("files").clickRow(1);
        find("editor:q.pp", CodeArea.class);
    }

    @Test
    void aNameThatStartsWithHtmlStaysText() {
        String name = "<html><b>x.pp";
        openFiles(name, "program p; begin wrong end.");
        editor(name);
        JTree tree = find("files", JTree.class);
        JTable problems = find("problems", JTable.class);
        runOnEdt(() -> {
            JPanel row = (JPanel) render(tree, 0);
            JLabel place = (JLabel) problems.prepareRenderer(problems.getCellRenderer(0, 2), 0, 2);
            JToolTip tip = tree.createToolTip();
            tip.setTipText(row.getToolTipText());
            assertThat(place.getText()).startsWith(name);
            assertThat(List.of((JLabel) row.getComponent(0), place, tip, new JMenuItem(name), new JButton(name)))
                    .allMatch(part -> part.getClientProperty(BasicHTML.propertyKey) == null);
        });
        JTabbedPane tabs = find("tabs", JTabbedPane.class);
        int plainWidth = tabs.getFontMetrics(tabs.getFont()).stringWidth(name);
        assertThat(onEdt(() -> tabs.getBoundsAt(0).width)).isGreaterThan(plainWidth + 30);
    }

    private String builtProgram() {
        return onEdt(
                () -> context().builds().latest().orElseThrow().reached().get(0).name());
    }

    private void select(String name) {
        JTree tree = focus(find("files", JTree.class));
        int row = rows().stream()
                .map(text -> text.startsWith(name + " "))
                .toList()
                .indexOf(true);
        runOnEdt(() -> tree.setSelectionRow(row));
    }

    private List<String> rows() {
        JTree tree = find("files", JTree.class);
        return onEdt(() -> IntStream.range(0, tree.getRowCount())
                .mapToObj(row -> render(tree, row).getAccessibleContext().getAccessibleName())
                .toList());
    }

    private static Component render(JTree tree, int row) {
        Object node = tree.getPathForRow(row).getLastPathComponent();
        return tree.getCellRenderer().getTreeCellRendererComponent(tree, node, false, false, true, row, false);
    }
}
