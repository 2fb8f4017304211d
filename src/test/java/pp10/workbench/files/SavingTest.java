package pp10.workbench.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Window;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JMenuItem;
import javax.swing.JTabbedPane;
import org.junit.jupiter.api.Test;
import pp10.project.BuiltFile;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Banner;

/** Saves keep a file's form, and never cost anyone their text. */
class SavingTest extends WindowTestBase {
    private static final String PROGRAM = "program p;\nbegin\n  write(1)\nend.\n";

    @Test
    void aSaveKeepsLineEndsTheByteOrderMarkPermissionsAndASymbolicLink() throws IOException {
        Path real = Files.writeString(temp.resolve("real.pp"), "\uFEFF" + PROGRAM.replace("\n", "\r\n"));
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Files.createSymbolicLink(folder.resolve("p.pp"), real);
        open(folder);
        edit("p.pp", "write(1)", "write(1);\n  write(2)");
        assertThat(tabTitle()).isEqualTo("p.pp •");
        save();
        assertThat(Files.readString(real))
                .isEqualTo("\uFEFFprogram p;\r\nbegin\r\n  write(1);\r\n  write(2)\r\nend.\r\n");
        assertThat(folder.resolve("p.pp")).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
        assertThat(tabTitle()).isEqualTo("p.pp");
    }

    @Test
    void savingNeverOverwritesWhatAnotherEditorWrote() throws IOException {
        // A file outside the folder is not watched, so only the save itself can notice.
        Path real = Files.writeString(temp.resolve("real.pp"), PROGRAM);
        Files.createSymbolicLink(folder.resolve("p.pp"), real);
        open(folder);
        edit("p.pp", "1", "2");
        FileTime date = Files.getLastModifiedTime(real);
        Files.setLastModifiedTime(Files.writeString(real, PROGRAM.replace('1', '3')), date);
        save();
        assertThat(textOf("mine")).contains("write(2)");
        assertThat(textOf("theirs")).contains("write(3)");
        assertThat(real).content().contains("write(3)");
        click("files.keep-mine");
        assertThat(real).content().contains("write(2)");
        assertThat(isShowing("disk")).isFalse();
    }

    @Test
    void takingTheOtherVersionCanBeUndone() {
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        write("p.pp", PROGRAM.replace('1', '3'));
        click("files.compare");
        click("files.take-theirs");
        assertThat(textOf("editor:p.pp")).contains("write(3)");
        menu("edit.undo");
        assertThat(textOf("editor:p.pp")).contains("write(2)");
    }

    @Test
    void anOutsideEditShowsUpInACleanTabAndKeepsTheCaret() {
        openFiles("p.pp", PROGRAM);
        CodeArea area = editor("p.pp");
        runOnEdt(() -> area.setCaretPosition(PROGRAM.indexOf("write")));
        write("p.pp", "{ new }\n" + PROGRAM + "{ more }\n");
        await("the reload", () -> area.getText().endsWith("{ more }\n"));
        assertThat(onEdt(() -> area.getText().substring(area.getCaretPosition())))
                .startsWith("write(1)");
        assertThat(tabTitle()).isEqualTo("p.pp");
        assertThat(isShowing("disk")).isFalse();
    }

    @Test
    void aNewDateOrOurOwnQuickSavesRaiseNoAlarm() throws IOException {
        openFiles("p.pp", PROGRAM);
        CodeArea area = editor("p.pp");
        edit("p.pp", "1", "2");
        Files.setLastModifiedTime(write("p.pp", PROGRAM), FileTime.fromMillis(0));
        JMenuItem save = menuItem("edit.save");
        runOnEdt(() -> {
            for (int i = 0; i < 5; i++) {
                area.append("{" + i + "}");
                save.doClick(0);
            }
        });
        settle();
        assertThat(folder.resolve("p.pp")).content().contains("write(2)").endsWith("{3}{4}");
        assertThat(isShowing("disk")).isFalse();
        assertThat(isShowing("prompt")).isFalse();
    }

    @Test
    void aFailedSaveSaysSoKeepsTheTextAndStopsTheWindowFromClosing() throws IOException {
        Path real =
                Files.writeString(Files.createDirectory(temp.resolve("drive")).resolve("p.pp"), PROGRAM);
        Files.createSymbolicLink(folder.resolve("p.pp"), real);
        open(folder);
        edit("p.pp", "1", "2");
        Files.move(temp.resolve("drive"), temp.resolve("unplugged"));
        menu("window.quit");
        click("files.unsaved.save");
        assertThat(banner()).startsWith("Not saved");
        assertThat(textOf("editor:p.pp")).contains("write(2)");
        assertThat(temp.resolve("unplugged/p.pp")).hasContent(PROGRAM);
        Files.move(temp.resolve("unplugged"), temp.resolve("drive"));
        click("files.retry");
        assertThat(real).content().contains("write(2)");
    }

    @Test
    void aLatin1FileIsReadOnlyUntilReopenedAndThenKeepsItsBytes() throws IOException {
        Path file = write("p.pp", ("{ été }\n" + PROGRAM).getBytes(StandardCharsets.ISO_8859_1));
        open(file);
        CodeArea area = editor("p.pp");
        assertThat(banner()).contains("not in UTF-8");
        type("x");
        save();
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).isEqualTo("{ été }\n" + PROGRAM);
        click("files.reopen");
        click("files.reopen.verb");
        assertThat(textOf(area)).startsWith("{ été }");
        assertThat(onEdt(area::canUndo)).isFalse();
        edit("p.pp", "été", "déjà été");
        save();
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).isEqualTo("{ déjà été }\n" + PROGRAM);

        edit("p.pp", "déjà", "λ");
        save();
        assertThat(banner()).contains("windows-1252 cannot hold");
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("déjà");
        click("files.to-utf8");
        assertThat(Files.readString(file)).isEqualTo("{ λ été }\n" + PROGRAM);
        assertThat(isShowing("disk")).isFalse();
    }

    @Test
    void theProjectsEncodingIsUsed() throws IOException {
        Path file = write("p.pp", ("{ été }\n" + PROGRAM).getBytes(StandardCharsets.ISO_8859_1));
        openFiles("pp10.toml", "encoding = \"ISO-8859-1\"\n");
        edit("p.pp", "été", "été à");
        save();
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).startsWith("{ été à }");
    }

    @Test
    void aFileDeletedWhileOpenKeepsItsTextAndCanBeSavedAgain() throws IOException {
        openFiles("p.pp", PROGRAM);
        editor("p.pp");
        Files.delete(folder.resolve("p.pp"));
        assertThat(banner()).contains("deleted");
        click("files.recreate");
        assertThat(folder.resolve("p.pp")).hasContent(PROGRAM);
    }

    @Test
    void aTabFollowsItsFileWhenItIsRenamedOutside() throws IOException {
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        Files.move(folder.resolve("p.pp"), folder.resolve("q.pp"));
        find("editor:q.pp", CodeArea.class);
        save();
        assertThat(folder.resolve("q.pp")).content().contains("write(2)");
        assertThat(folder.resolve("p.pp")).doesNotExist();
    }

    @Test
    void aFileMadeReadOnlyIsNotWritten() throws IOException {
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        Files.setPosixFilePermissions(folder.resolve("p.pp"), PosixFilePermissions.fromString("r--r--r--"));
        assertThat(banner()).contains("read-only");
        save();
        assertThat(banner()).startsWith("Not saved");
        assertThat(folder.resolve("p.pp")).hasContent(PROGRAM);
        click("edit.save-copy");
        await("the chooser", () -> Stream.of(window.target().getOwnedWindows()).anyMatch(Window::isShowing));
        JFileChooser chooser = robot.finder().findByType(JFileChooser.class);
        runOnEdt(chooser::approveSelection);
        await("the copy", () -> Files.exists(folder.resolve("copy of p.pp")));
        assertThat(folder.resolve("copy of p.pp")).content().contains("write(2)");
    }

    @Test
    void aBinaryOrHugeFileIsRefusedWithItsReason() throws IOException {
        write("photo.png", new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0});
        write("one-line.json", "[" + "1,".repeat(100_000) + "1]");
        try (var huge = new RandomAccessFile(folder.resolve("huge.pp").toFile(), "rw")) {
            huge.setLength(100 << 20);
        }
        openFiles("p.pp", PROGRAM);
        Map.of("photo.png", "not a text file", "huge.pp", "too large", "one-line.json", "too large")
                .forEach((name, reason) -> {
                    openInSameWindow(folder.resolve(name));
                    assertThat(onEdt(find("notice", Banner.class)::text)).contains(name, reason);
                });
        assertThat(onEdt(find("tabs", JTabbedPane.class)::getTabCount)).isOne();
    }

    @Test
    void aHomeFolderOpensWithoutItsSubfolders() {
        for (int i = 0; i <= FolderListing.MAX_ENTRIES; i++) {
            write("Pictures/" + i + ".jpg", "");
        }
        write("Other/other.pp", "program other; begin end.");
        openFiles("p.pp", PROGRAM);
        assertThat(onEdt(find("notice", Banner.class)::text)).contains("subfolders are left out");
        assertThat(onEdt(() -> context().builds().latest().orElseThrow().files()))
                .extracting(BuiltFile::name)
                .containsExactly("p.pp");
    }

    private void save() {
        menu("edit.save");
    }

    private String banner() {
        return onEdt(find("disk", Banner.class)::text);
    }

    private String tabTitle() {
        JTabbedPane tabs = find("tabs", JTabbedPane.class);
        return onEdt(() -> tabs.getTitleAt(tabs.getSelectedIndex()));
    }
}
