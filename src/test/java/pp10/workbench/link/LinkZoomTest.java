package pp10.workbench.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Look;

class LinkZoomTest extends LinkStageTestBase {
    @Test
    void underABannerOnAProjectorThePictureGrowsWithTheZoomAndStaysInView() {
        openCounter();
        runOnEdt(() -> {
            window.target().setSize(1280, 720);
            window.target().validate();
        });

        goTo(11);
        focus(canvas);
        key(KeyEvent.VK_S);
        double last = typeSize();
        for (int zoom : List.of(110, 125, 150, 175, 200, 250, 300)) {
            menu("window.zoom-in");
            double smaller = last;
            await("a larger picture at " + zoom, () -> typeSize() > smaller && isInView(canvas));
            last = onEdt(this::typeSize);
        }
        assertThat(last).isGreaterThan(1.75);

        // News comes into view, until the next step.
        focus(canvas);
        key(KeyEvent.VK_S);
        key(KeyEvent.VK_S);
        JComponent run = find("linking.run-broken", JComponent.class);
        await("the banner", () -> isInView((JComponent) SwingUtilities.getAncestorOfClass(Banner.class, run)));
        key(KeyEvent.VK_PAGE_DOWN);
        assertThat(position()).isEqualTo(12);
        await("the picture again", () -> isInView(canvas));
    }

    private double typeSize() {
        return Look.scale() * canvas.viewed().scale(canvas.area());
    }

    /** All of it shows, or else it fills the page. */
    private static boolean isInView(JComponent part) {
        int page = SwingUtilities.getAncestorOfClass(JViewport.class, part).getHeight();
        return part.getVisibleRect().height == Math.min(page, part.getHeight());
    }
}
