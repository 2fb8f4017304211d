package pp10.workbench;

import java.nio.file.Path;
import java.util.Locale;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import org.junit.jupiter.api.Test;
import pp10.cli.Shell;

/** Takes every picture in {@code screenshots/} from the running product. {@code CONTRIBUTING.md} has the command. */
class Screenshots extends WorkedExampleTest {
    private static final Path FOLDER = Path.of("screenshots");

    @Test
    void theAnimation() {
        new Shell(Path.of("").toAbsolutePath()).ok("animate projects-examples/counter -o screenshots/link.gif");
    }

    @Test
    void frames() {
        openExample("factorial");
        clickMargin(editor("maths.pp"), 9);
        runWith("3");
        awaitStatus("Paused");
        watch("maths.calls");
        shoot("frames");
        menu("window.dark");
        shoot("frames-dark");
    }

    @Test
    void loading() {
        openExample("relocation");
        showStage(StageId.LOAD);
        JSpinner base = find("loading.data-base", JSpinner.class);
        runOnEdt(() -> base.setValue(4000));
        settle();
        click("player.end");
        click("player.back");
        awaitText("count", "6 / 7");
        shoot("load");
    }

    @Test
    void paging() {
        openExample("paging");
        showStage(StageId.LOAD);
        click("loading.paging");
        for (int access = 1; access <= 7; access++) {
            click("loading.paging.next");
            awaitText("paging-totals", "Accesses " + access + " ");
        }
        shoot("paging");
    }

    @Test
    void passesInFrench() {
        copyExample("assembly");
        open(folder, Locale.FRENCH);
        showStage(StageId.OBJECTS);
        JTabbedPane pages = find("object-pages", JTabbedPane.class);
        runOnEdt(() -> pages.setSelectedIndex(1));
        click("player.end");
        shoot("passes-fr");
    }

    /** The window bears the name of its folder. */
    @Override
    protected String folderFor(String example) {
        return example;
    }

    @Override
    void shoot(String name) {
        screenshot(FOLDER.resolve(name + ".png"));
    }
}
