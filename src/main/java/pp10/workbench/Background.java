package pp10.workbench;

import java.awt.EventQueue;
import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Takes work off the event thread, and brings each result back to it. An exception that nothing expects, here as on the
 * event thread, ends in the window's error report.
 */
public final class Background {
    private final Executor pool;
    private final Executor disk;
    private final AtomicInteger unfinished;
    private boolean isClosed;

    /** Work that reads or writes files. */
    @FunctionalInterface
    public interface DiskWork<T> {
        T run() throws IOException;
    }

    /** The same, with no result. */
    @FunctionalInterface
    public interface DiskChange {
        void run() throws IOException;
    }

    public Background() {
        this(
                Executors.newCachedThreadPool(work -> daemon(work, Thread.MIN_PRIORITY)),
                Executors.newSingleThreadExecutor(work -> daemon(work, Thread.NORM_PRIORITY)),
                new AtomicInteger());
    }

    private Background(Executor pool, Executor disk, AtomicInteger unfinished) {
        this.pool = pool;
        this.disk = disk;
        this.unfinished = unfinished;
    }

    /**
     * For work that ends by itself. It gives way to the event thread. What may go on for ever, such as a running program,
     * needs a thread of its own.
     */
    public <T> void compute(Supplier<T> work, Consumer<T> then) {
        computeOn(pool, work, then);
    }

    /** The same for starting another program, which would keep the low priority of the thread that started it. */
    public <T> void launch(Supplier<T> work, Consumer<T> then) {
        computeOn(task -> daemon(task, Thread.NORM_PRIORITY).start(), work, then);
    }

    /** Disk work is done one piece at a time, in the order of the calls, so that a read sees every earlier write. */
    public <T> void read(DiskWork<T> work, Consumer<T> then, Consumer<IOException> failed) {
        submit(disk, () -> {
            try {
                T result = work.run();
                deliver(() -> then.accept(result));
            } catch (IOException e) {
                deliver(() -> failed.accept(e));
            }
        });
    }

    public void write(DiskChange work, Runnable then, Consumer<IOException> failed) {
        DiskWork<Boolean> change = () -> {
            work.run();
            return true;
        };
        read(change, done -> then.run(), failed);
    }

    /** A change whose failure would leave nothing to do or to say. */
    public void tryToWrite(DiskChange work) {
        write(work, () -> {}, failure -> {});
    }

    /** Calls back once all the disk work that was asked for so far is done, and its results are delivered. */
    public void afterDisk(Runnable then) {
        submit(disk, () -> deliver(then));
    }

    /** The queue of {@link #read} and {@link #write}, for work that has nothing to report. */
    public Executor disk() {
        return work -> submit(disk, work);
    }

    /** Runs something on the event thread, unless the project has been closed by then. Any thread may call it. */
    public void deliver(Runnable result) {
        submit(EventQueue::invokeLater, () -> {
            if (!isClosed) {
                result.run();
            }
        });
    }

    /** Works on the first item now, and on each other in a later turn of the event thread, so that the window stays alive. */
    public <T> void inTurns(Iterator<T> items, Consumer<T> work, Runnable then) {
        if (items.hasNext()) {
            work.accept(items.next());
        }
        if (items.hasNext()) {
            deliver(() -> inTurns(items, work, then));
        } else {
            then.run();
        }
    }

    /** Whether all work is done and every result delivered. */
    public boolean isIdle() {
        return unfinished.get() == 0;
    }

    /** The same threads, for one project: its results can be dropped without dropping the window's. */
    Background branch() {
        return new Background(pool, disk, unfinished);
    }

    void close() {
        isClosed = true;
    }

    private <T> void computeOn(Executor executor, Supplier<T> work, Consumer<T> then) {
        submit(executor, () -> {
            T result = work.get();
            deliver(() -> then.accept(result));
        });
    }

    private void submit(Executor executor, Runnable work) {
        unfinished.incrementAndGet();
        executor.execute(() -> {
            try {
                work.run();
            } finally {
                unfinished.decrementAndGet();
            }
        });
    }

    @SuppressWarnings("ThreadPriorityCheck") // With few cores, it is what lets typing go ahead of a build.
    private static Thread daemon(Runnable work, int priority) {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        thread.setPriority(priority);
        return thread;
    }
}
