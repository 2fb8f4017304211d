package pp10.workbench.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JFileChooser;
import javax.swing.JProgressBar;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.Test;
import pp10.linker.LinkInput;
import pp10.object.ObjectFile;
import pp10.object.format.FormatWriter;
import pp10.scene.link.MadeUpUnits;
import pp10.workbench.ui.Banner;

class LinkExportTest extends LinkStageTestBase {
    @Test
    void theFrameAndTheMapAreSavedWithTheirEndings() throws IOException {
        openCounter();
        goTo(13);
        export("linking.export.picture", folder.resolve("frame.pp"));
        assertThat(find("export-outcome", Banner.class).text()).contains("frame.pp.png");
        assertThat(ImageIO.read(folder.resolve("frame.pp.png").toFile()).getWidth())
                .isEqualTo(1920);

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
        export("linking.export.slides", temp);
        JProgressBar bar = find("export-progress", JProgressBar.class);
        await("some progress", () -> bar.getValue() > 0);
        click("player.export.cancel");
        assertThat(isShowing("export-progress")).isFalse();
        assertThat(temp.resolve("link-slides")).doesNotExist();
    }

    private void export(String command, Path target) {
        var item = menuItem(command);
        EventQueue.invokeLater(() -> item.doClick(0));
        JFileChooser chooser = JFileChooserFinder.findFileChooser()
                .withTimeout(40_000)
                .using(robot)
                .target();
        runOnEdt(() -> {
            chooser.setSelectedFile(target.toFile());
            chooser.approveSelection();
        });
        await(
                "the export to start",
                () -> !chooser.isShowing() && view.exporter().isVisible());
    }
}
