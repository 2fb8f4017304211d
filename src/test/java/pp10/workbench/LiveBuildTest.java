package pp10.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JTable;
import org.assertj.swing.data.TableCell;
import org.junit.jupiter.api.Test;
import pp10.pcode.Opcode;
import pp10.project.Build;
import pp10.project.Project;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.workbench.code.CodeArea;
import pp10.workbench.edit.Editor;
import pp10.workbench.ui.Keys;

/** Everything is live: no Build step, and no result that is out of date. */
class LiveBuildTest extends WindowTestBase {
    @Test
    void anErrorShowsAsItIsTypedAndGoesAsItIsMendedWithNoSave() {
        openExample("counter");
        CodeArea area = editor("main.pp");
        Build good = latest();
        runOnEdt(() -> area.setCaretPosition(area.getText().indexOf("(n)") + 2));
        type("z");
        assertThat(cells("problems").get(0)).contains("'nz'", "main.pp:6:8", "undeclared-name");
        Editor editor = (Editor) area.pane().getParent();
        assertThat(onEdt(() -> editor.diagnosticsAt(area.getCaretPosition()))).hasSize(1);
        assertThat(markOf(StageId.EDIT)).isEqualTo("There are errors");
        assertThat(markOf(StageId.LINK)).startsWith("Out of date");
        assertThat(onEdt(() -> context().builds().lastLinked())).containsSame(good);

        press(Keys.plain(KeyEvent.VK_BACK_SPACE));
        assertThat(cells("problems")).noneMatch(row -> row.contains("undeclared-name"));
        assertThat(markOf(StageId.LINK)).isEqualTo("Up to date");
    }

    @Test
    void aLinkErrorIsListedTooAndAClickGoesToIt() {
        openExample("counter");
        edit("counter.pp", "count, bump", "count");
        assertThat(cells("problems").get(0)).contains("main.pp:2:30", "not-exported");
        window.table("problems").cell(TableCell.row(0).column(0)).click();
        CodeArea main = find("editor:main.pp", CodeArea.class);
        await("the place", () -> "bump".equals(main.getSelectedText()));
    }

    @Test
    void onlyTheEditedFileIsCompiledAgainAndSavingBuildsNothingNew() {
        openExample("counter");
        Build before = latest();
        edit("main.pp", ":= 2", ":= 3");
        Build after = latest();
        assertThat(after.file("counter.pp").orElseThrow())
                .isSameAs(before.file("counter.pp").orElseThrow());
        assertThat(after.file("main.pp").orElseThrow().text().text()).contains(":= 3");
        menu("edit.save");
        runOnEdt(context().builds()::rebuild);
        settle();
        assertThat(latest()).isSameAs(after);
    }

    @Test
    void aLateResultNeverReplacesANewerOne() {
        Path file = write("p.pp", "");
        Project project = new Project(folder);
        Semaphore mayFinish = new Semaphore(0);
        List<String> published = new CopyOnWriteArrayList<>();
        LiveBuild builds = new LiveBuild(
                request -> {
                    mayFinish.acquireUninterruptibly();
                    return project.build(request);
                },
                new Background());
        runOnEdt(() -> {
            builds.onBuild(build -> published.add(build.files().get(0).text().text()));
            for (String text : List.of("program old;", "program newer;", "program newest;")) {
                builds.readTextsFrom(() -> Map.of(file, text));
                builds.rebuild();
            }
        });
        mayFinish.release(3);
        await("the builds", () -> !builds.isPending());
        assertThat(published).containsExactly("program newest;");
    }

    @Test
    void aBuildThatTypingOvertakesIsGivenUp() {
        Path file = write("p.pp", "program first;");
        Project project = new Project(folder);
        Semaphore mayGoOn = new Semaphore(1);
        List<String> completed = new CopyOnWriteArrayList<>();
        LiveBuild builds = new LiveBuild(
                request -> {
                    mayGoOn.acquireUninterruptibly();
                    Build build = project.build(request);
                    completed.add(build.files().get(0).text().text());
                    return build;
                },
                new Background());
        runOnEdt(builds::rebuild);
        await("the first build", () -> !builds.isPending());
        for (String text : List.of("program second;", "program third;")) {
            runOnEdt(() -> {
                builds.readTextsFrom(() -> Map.of(file, text));
                builds.typed();
            });
            await("a build to start", mayGoOn::hasQueuedThreads);
        }
        mayGoOn.release(2);
        await("the builds", () -> !builds.isPending());
        assertThat(completed).containsExactly("program first;", "program third;");
    }

    @Test
    void aUnitKeepsItsColourThroughEditsAndANewLinkOrder() {
        openExample("counter");
        Palette before = onEdt(() -> context().palette().get());
        write("a.pp", "module a;");
        await("the new module", () -> context().palette().get().units().size() == 3);
        runOnEdt(() -> context().builds().setOrder(List.of("counter", "main")));
        settle();
        Palette after = onEdt(() -> context().palette().get());
        assertThat(latest().executable().units().get(0).info().name()).isEqualTo("counter");
        assertThat(after.units()).containsAllEntriesOf(before.units());
        assertThat(Stream.of("a", "main", "counter").map(after::unit)).doesNotHaveDuplicates();
    }

    @Test
    void thePCodeFollowsTheTextAndSharesItsSelection() {
        openExample("counter");
        CodeArea area = editor("main.pp");
        assertThat(cells("pcode")).contains("3 | LDI | 2");
        edit("main.pp", ":= 2", ":= 7");
        assertThat(cells("pcode")).contains("2 | LDA | 1  step", "3 | LDI | 7", "5 | LDA | ?counter.count");
        edit("main.pp", ":= 7", ":= ");
        assertThat(cells("pcode")).contains("3 | LDI | 7");
        edit("main.pp", ":= ", ":= 8");
        runOnEdt(() -> area.setCaretPosition(area.getText().indexOf("count <") + 1));
        assertThat(onEdt(() -> context().selection().get())).isEqualTo(new Selection.Symbol("counter", "count"));
        Spotlight lit = onEdt(() -> context().spotlight().get());
        assertThat(IntStream.range(0, 17).filter(offset -> lit.lightsInstruction("main", offset)))
                .containsExactly(5, 13);
        assertThat(IntStream.range(0, 8).filter(offset -> lit.lightsInstruction("counter", offset)))
                .containsExactly(0, 1);

        JTable code = find("pcode", JTable.class);
        runOnEdt(() -> code.setRowSelectionInterval(3, 3));
        assertThat(onEdt(() -> context().spotlight().get().line("main"))).isEqualTo(7);
        assertThat(onEdt(() -> code.getToolTipText(
                        new MouseEvent(code, 0, 0, 0, 9, code.getCellRect(3, 0, true).y + 2, 0, false))))
                .contains(Messages.ENGLISH.text(Opcode.LDI.help()));
    }

    private Build latest() {
        return onEdt(() -> context().builds().latest().orElseThrow());
    }

    private String markOf(StageId stage) {
        return onEdt(find(stage.key(), AbstractButton.class).getAccessibleContext()::getAccessibleDescription);
    }
}
