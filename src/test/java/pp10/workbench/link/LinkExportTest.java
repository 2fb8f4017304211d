package pp10.workbench.link;

import pp10.workbench.ui.Banner;
import java.nio.file.Files;
import pp10.object.format.FormatWriter;
import java.io.IOException;
import pp10.linker.LinkInput;
import pp10.scene.link.MadeUpUnits;
import pp10.object.ObjectFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;
import java.awt.EventQueue;
import javax.imageio.ImageIO;
import javax.swing.JFileChooser;
import javax.swing.JProgressBar;
import org.assertj.swing.finder.JFileChooserFinder;

class LinkExportTest extends LinkStageTestBase {
    @Test
    void theFrameAndTheMapAreSavedAndNeverOverASource() throws IOException {
        openCounter();
        goTo(13);
        export("linking.export.picture", folder.resolve("main.pp"));
        assertThat(find("export-outcome", Banner.class).text()).contains("main.pp.png");
        assertThat(ImageIO.read(folder.resolve("main.pp.png").toFile()).getWidth()).isEqualTo(1920);
        assertThat(folder.resolve("main.pp")).content().startsWith("program main;");
        export("linking.export.map", temp.resolve("map.txt"));
        await("the map", () -> Files.exists(temp.resolve("map.txt")));
        assertThat(temp.resolve("map.txt")).content().containsPattern("counter.count +data +1 \\+ 2 +3");
        settle();
        export("linking.export.map", temp.resolve("nowhere/map.txt"));
        assertThat(find("export-outcome", Banner.class).text()).startsWith("Could not write");
    }

    @Test
    void aLongExportShowsItsProgressAndCanBeCancelled() {
        for (LinkInput input : MadeUpUnits.of(1, 10, 120)) {
            write(input.name() + ".ppo", FormatWriter.text(ObjectFile.of(input.unit())));
        }
        open(folder);
        showLink();
        export("linking.export.slides", temp.resolve("slides"));
        JProgressBar bar = find("export-progress", JProgressBar.class);
        await("some progress", () -> bar.getValue() > 0);
        click("player.export.cancel");
        assertThat(isShowing("export-progress")).isFalse();
        assertThat(temp.resolve("slides")).doesNotExist();
    }

    private void export(String command, Path target) {
        var item = menuItem(command);
        EventQueue.invokeLater(() -> item.doClick(0));
        JFileChooser chooser = JFileChooserFinder.findFileChooser().withTimeout(40_000).using(robot).target();
        runOnEdt(() -> {
            chooser.setSelectedFile(target.toFile());
            chooser.approveSelection();
        });
        await("the export to start", () -> !chooser.isShowing() && view.exporter().isVisible());
    }
}
