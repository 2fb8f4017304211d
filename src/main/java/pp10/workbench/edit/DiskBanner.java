package pp10.workbench.edit;

import java.io.IOException;
import java.util.Optional;
import pp10.project.SafeFiles;
import pp10.source.Message;
import pp10.workbench.Context;
import pp10.workbench.files.Buffer;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Command;

/** Stands over an editor, and says what is amiss between its text and the disk, with the ways to mend it. */
final class DiskBanner extends Banner {
    private static final long serialVersionUID = 1;

    private final transient Context context;
    private final transient Buffer buffer;
    private final transient Saving saving;

    DiskBanner(Context context, Buffer buffer, Saving saving) {
        this.context = context;
        this.buffer = buffer;
        this.saving = saving;
        setName("disk");
        buffer.changes().listen(changed -> update());
        update();
    }

    private void update() {
        String encoding = buffer.basis().charset().name();
        Optional<IOException> failure = buffer.failure();
        if (buffer.rival().isPresent()) {
            say(
                    Tone.WARNING,
                    Message.of("files.conflict"),
                    command("files.compare", () -> saving.settle(buffer, this)));
        } else if (buffer.needsWiderEncoding()) {
            say(Tone.ERROR, Message.of("files.unmappable", encoding), toUtf8());
        } else if (failure.isPresent()) {
            say(
                    Tone.ERROR,
                    Message.of("files.save-failed", SafeFiles.reason(failure.get())),
                    save("files.retry"),
                    copy());
        } else if (buffer.isMissing()) {
            say(
                    Tone.WARNING,
                    Message.of("files.missing"),
                    save("files.recreate"),
                    command("edit.close-tab", () -> saving.close(buffer, this)));
        } else if (!buffer.area().isEditable()) {
            say(
                    Tone.WARNING,
                    Message.of("files.undecodable", encoding),
                    command("files.reopen", () -> saving.reopen(buffer, this)));
        } else if (!buffer.basis().isWritable()) {
            say(Tone.INFO, Message.of("files.read-only"), copy());
        } else if (buffer.isInForeignEncoding()) {
            say(Tone.INFO, Message.of("files.foreign", encoding), toUtf8());
        } else {
            dismiss();
        }
    }

    private void say(Tone tone, Message message, Command... commands) {
        String sentence = context.messages().text(message);
        // Making the buttons anew would take the focus from one of them.
        if (!sentence.equals(text())) {
            display(tone, sentence, commands);
        }
    }

    private Command save(String id) {
        return command(id, () -> saving.save(buffer, this));
    }

    private Command copy() {
        return command("edit.save-copy", () -> saving.saveCopy(buffer, this));
    }

    private Command toUtf8() {
        return command("files.to-utf8", buffer::saveInUtf8);
    }

    private Command command(String id, Runnable work) {
        return new Command(context.messages(), id, work);
    }
}
