package pp10.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pp10.workbench.Context;
import pp10.workbench.DrivenWindow;
import pp10.workbench.settings.UserFolders;

/**
 * Lets a {@link Monkey} loose on the window. It runs only when it is named: see CONTRIBUTING.md. The seed fixes the dice
 * but not the timing, so a fault is printed with the actions that led to it.
 */
class LongMonkey {
    private static final int STALL_MILLIS = 500;
    private static final int GROWTH_MEGABYTES = 30;

    /** Swing holds on to a few components, such as the last to have had the focus. */
    private static final int LINGERING_PROJECTS = 6;

    private final Set<String> faults = ConcurrentHashMap.newKeySet();
    private final Deque<String> lastActions = new ConcurrentLinkedDeque<>();
    private final Map<Context, Boolean> projects = new WeakHashMap<>();
    private final Map<String, Integer> stages = new TreeMap<>();
    private final List<Long> megabytes = new ArrayList<>();
    private final Set<String> stalls = new HashSet<>();
    private final TimedQueue queue = new TimedQueue(Fence::allows);
    private DrivenWindow window;
    private TextWatch texts;

    @Test
    void nothingThrowsStallsLeaksOrLosesText(@TempDir Path temp) throws Exception {
        Path home = temp.toRealPath();
        System.setProperty("user.home", home.toString());
        System.setProperty("flatlaf.useSystemFileChooser", "false");
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> report(error));
        ScheduledExecutorService sampler = Executors.newSingleThreadScheduledExecutor();
        sampler.scheduleWithFixedDelay(queue::sample, 0, 30, TimeUnit.MILLISECONDS);
        UserFolders folders = new UserFolders(
                home.resolve("config"),
                Files.createDirectory(home.resolve("state")),
                home.resolve("PP10"),
                home.resolve("trash"));
        window = onEdt(() -> new DrivenWindow(folders));
        // Opening the window is no stall, since there is none to freeze yet.
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(queue);
        texts = new TextWatch(window, folders);
        play(home, new Random(Long.getLong("seed", 1)), Integer.getInteger("actions", 20_000));
        onEdt(Executors.callable(window::close));
        await(300, window::isIdle);
        sampler.shutdown();

        assertThat(faults).isEmpty();
        assertThat(queue.longerThan(STALL_MILLIS)).isEmpty();
        // A run under way may hold much for a while, so each half is judged by its lowest reading.
        int half = megabytes.size() / 2;
        assertThat(Collections.min(megabytes.subList(half, megabytes.size())))
                .isLessThan(Collections.min(megabytes.subList(0, half)) + GROWTH_MEGABYTES);
        assertThat(projectsHeld()).isLessThanOrEqualTo(LINGERING_PROJECTS);
    }

    private void play(Path home, Random random, int actions) throws Exception {
        Monkey monkey = new Monkey(window, home, new Random(random.nextLong()));
        for (int done = 1; done <= actions; done++) {
            if (onEdt(monkey::goHome) || onEdt(texts::look) || done % 100 == 0) {
                checkTexts();
            }
            lastActions.add(onEdt(() -> act(monkey)));
            if (lastActions.size() > 12) {
                lastActions.remove();
            }
            // Mostly there is no pause, so that actions fall in the middle of builds, animations and runs.
            if (random.nextInt(25) == 0) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(300)));
            }
            if (done % (actions / 20) == 0) {
                weigh(done);
            }
        }
    }

    private String act(Monkey monkey) {
        window.context().ifPresent(context -> projects.put(context, true));
        stages.merge(
                window.context().map(context -> context.stage().get().name()).orElse("WELCOME"), 1, Integer::sum);
        try {
            texts.listen();
            return monkey.act();
        } catch (IOException | RuntimeException e) {
            report(e);
            return "thrown";
        }
    }

    private void checkTexts() throws Exception {
        // An export or a large build may rightly take minutes.
        if (!await(6000, window::isIdle)) {
            report(new AssertionError("the window does not come to rest"));
        } else if (!await(300, () -> window.isIdle() && texts.faults().isEmpty())) {
            report(new AssertionError(onEdt(texts::faults)));
        }
        onEdt(Executors.callable(texts::forgetOrphans));
    }

    private void weigh(int done) {
        System.gc();
        megabytes.add(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        System.out.printf(
                "%d actions %s: %d MB live, %d projects held, %d threads; %s%n",
                done,
                stages,
                megabytes.get(megabytes.size() - 1),
                projectsHeld(),
                Thread.activeCount(),
                queue.summary());
        queue.longerThan(STALL_MILLIS / 2).stream().filter(stalls::add).forEach(System.out::println);
    }

    /** The map's own size lags behind a collection. */
    private int projectsHeld() {
        return new ArrayList<>(projects.keySet()).size();
    }

    /** Counts tries, not seconds, so that a process which is suspended loses none of its patience. */
    private static boolean await(int mostTries, Callable<Boolean> condition) throws Exception {
        Callable<Boolean> patient = () -> {
            try {
                return condition.call();
            } catch (IOException | UncheckedIOException fileHasJustGone) {
                return false;
            }
        };
        for (int tries = 0; tries < mostTries; tries++) {
            if (onEdt(patient)) {
                return true;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
        return false;
    }

    private void report(Throwable error) {
        // The virtual screen sometimes has a window painted with no clip, which Swing's own scroll panes refuse.
        if (String.valueOf(error.getMessage()).contains("clipB")
                && Stream.of(error.getStackTrace())
                        .anyMatch(call -> call.getClassName().contains(".cacio."))) {
            return;
        }
        if (faults.add(String.valueOf(error).replaceAll("\\d+", "N")
                + Stream.of(error.getStackTrace()).findFirst())) {
            System.out.println("After " + lastActions);
            error.printStackTrace(System.out);
        }
    }

    private static <T> T onEdt(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
