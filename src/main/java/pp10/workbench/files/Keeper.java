package pp10.workbench.files;

import java.awt.Component;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Timer;
import pp10.project.SafeFiles;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.Background;
import pp10.workbench.Context;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Prompt;

/** Copies unsaved text to the journal as it is typed, and offers back what a crash has left there. */
public final class Keeper {
    /** Counted from the first edit, not the last, so that steady typing cannot put it off. */
    private static final int DELAY_MILLIS = 500;

    private final Context context;
    private final OpenFiles files;
    private final Journal journal;
    private final Timer timer = new Timer(DELAY_MILLIS, event -> journalNow());

    /** Those of other windows, held while the user is being asked about them. For the disk thread. */
    private final List<Journal> found = new ArrayList<>();

    private boolean hasWarned;
    private boolean isDiscarded;

    private record Remains(Journal journal, List<Draft> drafts) {}

    public Keeper(Context context, OpenFiles files) {
        this.context = context;
        this.files = files;
        journal = Journal.in(context.project().state());
        timer.setRepeats(false);
        files.changed().listen(buffer -> timer.start());
        files.closed().listen(buffer -> journalNow());
    }

    public void journalNow() {
        journalThen(() -> {});
    }

    /** The user has chosen to leave without saving what is left. */
    public void discard() {
        isDiscarded = true;
    }

    /** Unless it was saved or discarded, unsaved text stays behind for the next window on this project. */
    public void close() {
        timer.stop();
        List<Draft> drafts = isDiscarded ? List.of() : files.drafts();
        Background.DiskChange leave = () -> {
            for (Journal other : found) {
                other.release();
            }
            try {
                journal.write(drafts);
                if (drafts.isEmpty()) {
                    journal.delete();
                }
            } finally {
                journal.release();
            }
        };
        context.background().tryToWrite(leave);
    }

    /**
     * Looks for what earlier windows left.
     *
     * @param carried drafts that the window before this one, in another language, handed over: these need no question
     * @param show brings a restored file to the front
     */
    public void recover(Component window, List<Draft> carried, Consumer<Buffer> show) {
        carried.forEach(draft -> files.restore(draft, buffer -> {}));
        context.background()
                .read(this::findRemains, all -> offer(window, new ArrayDeque<>(all), carried, show), failure -> {
                    // With no state folder to read, there is nothing to offer.
                });
    }

    private List<Remains> findRemains() throws IOException {
        List<Remains> all = new ArrayList<>();
        for (Journal other : journal.findAbandoned()) {
            found.add(other);
            all.add(new Remains(
                    other, other.read().stream().filter(Keeper::differsFromDisk).toList()));
        }
        return all;
    }

    private void offer(Component window, Deque<Remains> all, List<Draft> carried, Consumer<Buffer> show) {
        if (all.isEmpty()) {
            return;
        }
        Remains remains = all.remove();
        Runnable next = () -> offer(window, all, carried, show);
        if (carried.containsAll(remains.drafts())) {
            forget(remains);
            next.run();
            return;
        }
        Messages messages = context.messages();
        List<String> names = remains.drafts().stream()
                .map(draft -> context.project().nameOf(draft.file()))
                .toList();
        new Prompt(window, messages.text("files.recover.title"), messages.text("files.recover.text", names))
                .answer(new Command(messages, "files.recover.restore", () -> {
                    remains.drafts().forEach(draft -> files.restore(draft, show));
                    forget(remains);
                }))
                .answer(new Command(messages, "files.recover.discard", () -> forget(remains)))
                .answer(new Command(messages, "files.recover.later", () -> {}))
                .onClose(next)
                .open();
    }

    /** Waits for the files that are being opened, and for their texts to be safe in our own journal. */
    private void forget(Remains remains) {
        Background background = context.background();
        background.afterDisk(() -> journalThen(() -> background.tryToWrite(remains.journal()::delete)));
    }

    private void journalThen(Runnable then) {
        timer.stop();
        List<Draft> drafts = files.drafts();
        context.background().write(() -> journal.write(drafts), then, failure -> {
            if (!hasWarned) {
                hasWarned = true;
                context.warn(Message.of("files.no-journal", SafeFiles.reason(failure)));
            }
        });
    }

    private static boolean differsFromDisk(Draft draft) {
        try {
            DiskFile file = DiskFile.read(draft.file(), draft.charset());
            return !file.hasText() || !file.text().equals(draft.text());
        } catch (IOException e) {
            return true;
        }
    }
}
