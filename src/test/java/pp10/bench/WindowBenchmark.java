package pp10.bench;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.swing.JFrame;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rtextarea.RTextScrollPane;

/**
 * Times the workbench's opening against that of a bare editor, by watching the screen, and reads its memory with the big
 * project open. It needs a screen to itself, no larger than the window: {@code xvfb-run -s '-screen 0 1280x800x24'}.
 */
public final class WindowBenchmark {
    private static final String PROJECT = "projects-examples/counter";
    private static final Rectangle WATCHED = new Rectangle(0, 0, 640, 360);
    private static final int ROUNDS = 15;
    private static final long SECOND = 1_000_000_000;

    /** The peer: FlatLaf, one editor, and no class archive of its own. */
    public static final class BareEditor {
        private BareEditor() {}

        public static void main(String[] arguments) throws IOException {
            String text = Files.readString(Path.of(PROJECT, "main.pp"));
            EventQueue.invokeLater(() -> {
                FlatLightLaf.setup();
                JFrame frame = new JFrame();
                frame.add(new RTextScrollPane(new RSyntaxTextArea(text)));
                frame.setBounds(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds());
                frame.setVisible(true);
            });
        }
    }

    private WindowBenchmark() {}

    public static void main(String[] arguments) throws IOException, AWTException {
        try (Race race = new Race()) {
            // The first opening makes the window's archive.
            opening(race, "./pp10", PROJECT);
            double[] ours = new double[ROUNDS];
            double[] bare = new double[ROUNDS];
            for (int i = 0; i < ROUNDS; i++) {
                ours[i] = opening(race, "./pp10", PROJECT);
                bare[i] = opening(
                        race,
                        Race.java(),
                        "-cp",
                        "target/launcher/pp10.jar:" + System.getProperty("java.class.path"),
                        BareEditor.class.getName());
            }
            System.out.printf(
                    Locale.ROOT,
                    "pp10 %.3f s   bare editor %.3f s   pp10/bare %.2f%n",
                    Race.median(ours),
                    Race.median(bare),
                    Race.median(ours) / Race.median(bare));
            Process big = watched(
                    start(
                            race,
                            "./pp10",
                            BigProject.write(race.scratch.resolve("big"), false).toString()),
                    20);
            System.out.println("resident memory with the big project " + Race.peakMegabytes(big) + " MB");
            stop(big);
        }
    }

    /** The seconds until the watched corner of the screen last changes by more than a caret or so. */
    private static double opening(Race race, String... command) throws IOException, AWTException {
        Robot robot = new Robot();
        int[] settled = pixels(robot);
        long start = System.nanoTime();
        Process process = start(race, command);
        long changed = 0;
        while (process.isAlive() && (changed == 0 || System.nanoTime() - changed < 2 * SECOND)) {
            LockSupport.parkNanos(SECOND / 50);
            int[] now = pixels(robot);
            if (differences(settled, now) > now.length / 200) {
                settled = now;
                changed = System.nanoTime();
            }
        }
        if (!process.isAlive()) {
            throw new IllegalStateException(command[0] + " did not stay open");
        }
        stop(process);
        return (double) (changed - start) / SECOND;
    }

    /** The watcher shares the cores with what it times, so it does as little as it can. */
    private static int differences(int[] before, int[] now) {
        int count = 0;
        for (int i = Arrays.mismatch(before, now); i >= 0 && i < now.length; i++) {
            count += before[i] == now[i] ? 0 : 1;
        }
        return count;
    }

    private static int[] pixels(Robot robot) {
        return ((DataBufferInt) robot.createScreenCapture(WATCHED).getRaster().getDataBuffer()).getData();
    }

    private static Process start(Race race, String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        Stream.of("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME")
                .forEach(name -> builder.environment().put(name, race.scratch.toString()));
        return builder.start();
    }

    private static Process watched(Process process, int seconds) {
        return process.onExit()
                .completeOnTimeout(process, seconds, TimeUnit.SECONDS)
                .join();
    }

    private static void stop(Process process) {
        process.destroy();
        watched(process, 10);
    }
}
