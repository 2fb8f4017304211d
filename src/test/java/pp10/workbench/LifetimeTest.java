package pp10.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Window;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pp10.workbench.settings.Settings;

/** Java ends a process that has had no displayable window and no event for a second, whatever its disk is doing. */
class LifetimeTest extends WindowTestBase {
    @Test
    void theProcessIsHeldFromBeforeTheWindowShowsUntilAllIsWritten() throws InterruptedException {
        long before = onEdt(LifetimeTest::displayableWindows);
        Background background = new Background();
        Settings settings = new Settings(folders.settingsFile(), background.disk());
        CountDownLatch written = new CountDownLatch(1);

        MainWindow main =
                onEdt(() -> new MainWindow(folders, settings, background, Locale.ENGLISH, written::countDown));
        long whileOpening = onEdt(LifetimeTest::displayableWindows);
        long whileWriting = onEdt(() -> {
            main.dispose();
            return displayableWindows();
        });
        written.await();

        assertThat(whileOpening).isGreaterThan(before);
        assertThat(whileWriting).isGreaterThan(before);
        assertThat(onEdt(LifetimeTest::displayableWindows)).isEqualTo(before);
    }

    private static long displayableWindows() {
        return Stream.of(Window.getWindows()).filter(Window::isDisplayable).count();
    }
}
