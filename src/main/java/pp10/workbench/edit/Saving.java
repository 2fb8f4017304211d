package pp10.workbench.edit;

import com.formdev.flatlaf.util.SystemFileChooser;
import java.awt.Component;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import pp10.project.FileNames;
import pp10.project.SafeFiles;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.Background;
import pp10.workbench.Context;
import pp10.workbench.files.Buffer;
import pp10.workbench.files.OpenFiles;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Prompt;

/** Saves and closes files, and asks the user whenever text could be lost. */
final class Saving {
    /** The encodings that a French student's files are likely to be in. */
    private static final List<String> ENCODINGS = List.of(
            "windows-1252", "ISO-8859-1", "ISO-8859-15", "x-MacRoman", "IBM850", "UTF-8", "UTF-16LE", "UTF-16BE");

    private final Context context;
    private final Messages messages;
    private final OpenFiles files;
    private final Consumer<Buffer> show;

    /** {@code show} brings a file to the front, where its banner says why it could not be saved. */
    Saving(Context context, OpenFiles files, Consumer<Buffer> show) {
        this.context = context;
        this.messages = context.messages();
        this.files = files;
        this.show = show;
    }

    void save(Buffer buffer, Component near) {
        saveAll(List.of(buffer), near, () -> {});
    }

    /** Saves each file, and goes on to {@code then} only if all of them were saved. */
    void saveAll(List<Buffer> buffers, Component near, Runnable then) {
        Set<Buffer> waiting = new HashSet<>(buffers);
        List<Buffer> failed = new ArrayList<>();
        if (buffers.isEmpty()) {
            then.run();
        }
        for (Buffer buffer : buffers) {
            buffer.save(isSaved -> {
                waiting.remove(buffer);
                if (!isSaved) {
                    failed.add(buffer);
                }
                if (waiting.isEmpty() && failed.isEmpty()) {
                    then.run();
                } else if (waiting.isEmpty()) {
                    show.accept(failed.get(0));
                    settle(failed.get(0), near);
                }
            });
        }
    }

    void close(Buffer buffer, Component near) {
        Runnable close = () -> files.close(buffer);
        confirm(() -> buffer.isUnsaved() ? List.of(buffer) : List.of(), near, close, close);
    }

    /** Asks what to do with whatever is unsaved. If the user cancels, or a save fails, neither way is taken. */
    void confirm(Supplier<List<Buffer>> unsaved, Component near, Runnable saved, Runnable discarded) {
        List<Buffer> buffers = unsaved.get();
        if (buffers.isEmpty()) {
            saved.run();
            return;
        }
        List<String> names = buffers.stream().limit(12).map(this::nameOf).toList();
        // Typing can go on while a slow disk saves, so the question is put again if need be.
        Runnable save = () -> saveAll(buffers, near, () -> confirm(unsaved, near, saved, discarded));
        new Prompt(
                        near,
                        messages.text("files.unsaved.title"),
                        messages.text("files.unsaved.text", buffers.size(), names))
                .answer(new Command(messages, "files.unsaved.save", save))
                .answer(new Command(messages, "files.unsaved.discard", discarded))
                .cancel(messages)
                .open();
    }

    /** If someone else has written the file, shows both versions and asks which one to keep. */
    void settle(Buffer buffer, Component near) {
        buffer.rival().ifPresent(rival -> {
            String mine = buffer.text();
            context.background().compute(() -> Comparison.of(mine, rival.text(), true), comparison -> {
                // The answer is about the version that was shown. If there is yet another, the banner stays.
                Consumer<Runnable> ifSame =
                        choice -> buffer.rival().filter(rival::sameContent).ifPresent(same -> choice.run());
                Command theirs = new Command(messages, "files.take-theirs", () -> ifSame.accept(buffer::takeTheirs));
                theirs.disableBecause(rival.hasText() ? null : messages.text("files.binary", nameOf(buffer)));
                new Prompt(
                                near,
                                messages.text("files.conflict.title", nameOf(buffer)),
                                messages.text("files.conflict.text"))
                        .body(
                                comparison.view(messages.text("files.mine"), messages.text("files.theirs")),
                                "w 0:900, h 0:380, push, grow")
                        .cancel(messages)
                        .answer(new Command(messages, "files.keep-mine", () -> ifSame.accept(buffer::keepMine)))
                        .answer(theirs)
                        .open();
            });
        });
    }

    void reopen(Buffer buffer, Component near) {
        JComboBox<String> choice =
                new JComboBox<>(ENCODINGS.stream().filter(Charset::isSupported).toArray(String[]::new));
        choice.setName("encoding");
        choice.getAccessibleContext().setAccessibleName(messages.text("files.reopen"));
        Runnable reopen = () -> buffer.reopenIn(Charset.forName(String.valueOf(choice.getSelectedItem())));
        new Prompt(near, messages.text("files.reopen.title", nameOf(buffer)), messages.text("files.reopen.text"))
                .body(choice, "h 30")
                .answer(new Command(messages, "files.reopen.verb", reopen))
                .cancel(messages)
                .open();
    }

    /** The way out when the file itself cannot be written. */
    void saveCopy(Buffer buffer, Component near) {
        SystemFileChooser chooser = new SystemFileChooser(context.folder().toFile());
        String name = messages.text("files.copy-name", FileNames.name(buffer.path()));
        chooser.setDialogTitle(messages.text("edit.save-copy"));
        chooser.setSelectedFile(buffer.path().resolveSibling(name).toFile());
        if (chooser.showSaveDialog(near) == SystemFileChooser.APPROVE_OPTION) {
            Path target = chooser.getSelectedFile().toPath();
            context.attempt();
            Background.DiskWork<byte[]> bytes = buffer.bytesForCopy();
            context.background()
                    .write(
                            () -> SafeFiles.write(target, bytes.run()),
                            files::checkDisk,
                            failure -> context.refuse(Message.of("files.save-failed", SafeFiles.reason(failure))));
        }
    }

    private String nameOf(Buffer buffer) {
        return context.project().nameOf(buffer.path());
    }
}
