package pp10.workbench.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pp10.workbench.WindowTestBase;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Banner;

/** Unsaved text outlives a crash, and is never dropped without a question. */
class RecoveryTest extends WindowTestBase {
    private static final String PROGRAM = "program p;\nbegin\n  write(1)\nend.\n";

    @Test
    void typingIsJournalledWithNoPauseAndComesBackAfterACrash() throws IOException {
        openFiles("p.pp", PROGRAM);
        CodeArea area = editor("p.pp");
        runOnEdt(() -> area.append("{ précieux }"));
        await("the journal", () -> {
            area.append(" ");
            return !drafts().isEmpty();
        });
        assertThat(drafts().get(0)).content(StandardCharsets.UTF_8).contains("précieux");
        crash();
        open(null);
        click("files.recover.restore");
        assertThat(textOf("editor:p.pp")).contains("{ précieux }");
        assertThat(folder.resolve("p.pp")).hasContent(PROGRAM);
        assertThat(drafts()).as("the text is safe from a second crash").hasSize(1);
        menu("edit.save");
        await("the journal to empty", () -> drafts().isEmpty());
    }

    @Test
    void recoveredTextDoesNotOverwriteWhatWasWrittenSince() {
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        crash();
        write("p.pp", PROGRAM.replace('1', '3'));
        open(folder);
        click("files.recover.restore");
        menu("edit.save");
        assertThat(textOf("mine")).contains("write(2)");
        assertThat(folder.resolve("p.pp")).content().contains("write(3)");
    }

    @Test
    void theOfferStandsUntilItIsAnsweredEvenIfTheFileIsGone() throws IOException {
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        crash();
        Files.delete(folder.resolve("p.pp"));
        open(folder);
        click("files.recover.later");
        menu("window.quit");
        open(folder);
        click("files.recover.restore");
        assertThat(textOf("editor:p.pp")).contains("write(2)");
        crash();
        open(folder);
        click("files.recover.discard");
        assertThat(drafts()).isEmpty();
    }

    @Test
    void closingATabOrSwitchingProjectOrQuittingAsksFirst() throws IOException {
        Path other = Files.createDirectory(temp.resolve("other"));
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        for (Runnable leave : List.<Runnable>of(
                () -> menu("edit.close-tab"),
                () -> menu("window.close-project"),
                () -> openInSameWindow(other),
                () -> runOnEdt(() ->
                        window.target().dispatchEvent(new WindowEvent(window.target(), WindowEvent.WINDOW_CLOSING))))) {
            leave.run();
            assertThat(textOf("question")).isEqualTo("p.pp has edits that are not saved.");
            click("window.cancel");
            assertThat(textOf("editor:p.pp")).contains("write(2)");
        }
        openInSameWindow(other);
        click("files.unsaved.save");
        assertThat(folder.resolve("p.pp")).content().contains("write(2)");
        assertThat(window.target().getTitle()).startsWith("other");
    }

    @Test
    void textThatWasGivenUpIsNotOfferedAgain() {
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        await("the journal", () -> !drafts().isEmpty());
        menu("window.quit");
        click("files.unsaved.discard");
        assertThat(drafts()).isEmpty();
        assertThat(folder.resolve("p.pp")).hasContent(PROGRAM);
    }

    @Test
    void twoWindowsOnOneProjectLeaveEachOthersTextAlone() {
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        CodeArea first = editor("p.pp");
        await("the journal", () -> !drafts().isEmpty());
        open(folder);
        assertThat(isShowing("prompt")).isFalse();
        edit("p.pp", "1", "3");
        menu("edit.save");
        Banner banner = robot.finder().findByName(first.pane().getParent(), "disk", Banner.class, false);
        await("the first window to notice", () -> banner.text().contains("Another program"));
        assertThat(textOf(first)).contains("write(2)");
    }

    @Test
    void anUnexpectedExceptionGivesAReportAndTheTextSurvives() {
        openFiles("p.pp", PROGRAM);
        edit("p.pp", "1", "2");
        reportErrorsInWindow();
        EventQueue.invokeLater(() -> {
            throw new IllegalStateException("planted");
        });
        assertThat(textOf("report")).contains("IllegalStateException: planted");
        click("window.error.copy");
        assertThat(onEdt(() -> Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor)))
                .asString()
                .contains("planted");
        click("window.close");
        menu("edit.save");
        assertThat(folder.resolve("p.pp")).content().contains("write(2)");
    }

    @Test
    void anExceptionBeforeTheWindowShowsLeavesAWindowToClose() {
        openFiles("p.pp", PROGRAM);
        reportErrorsInWindow();
        EventQueue.invokeLater(() -> {
            window.target().setVisible(false);
            throw new IllegalStateException("planted");
        });
        assertThat(textOf("report")).contains("planted");
        click("window.close");
        assertThat(onEdt(window.target()::isShowing)).isTrue();
    }

    private List<Path> drafts() {
        try (Stream<Path> files = Files.walk(folders.stateOf(folder))) {
            return files.filter(file -> file.toString().endsWith(".draft")).toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (UncheckedIOException e) {
            // A file was renamed under the walk.
            return drafts();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
