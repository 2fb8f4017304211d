package pp10.workbench.files;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Timer;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import pp10.project.FileKind;
import pp10.project.SafeFiles;
import pp10.source.Message;
import pp10.source.SourceText;
import pp10.workbench.Context;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Edits;
import pp10.workbench.ui.Signal;
import pp10.workbench.ui.Value;

/** A project's open files. It feeds their texts to the build, and keeps them and the listing in step with the disk. */
public final class OpenFiles {
    /** Other programs write a file in several steps, and only the last is of interest. */
    private static final int SETTLE_MILLIS = 120;

    private final Context context;
    private final Function<RSyntaxDocument, CodeArea> areas;
    private final List<Buffer> buffers = new ArrayList<>();
    private final Signal<Buffer> opened = new Signal<>();
    private final Signal<Buffer> closed = new Signal<>();
    private final Signal<Buffer> changed = new Signal<>();
    private final Value<FolderListing> listing;
    private final Timer settle = new Timer(SETTLE_MILLIS, event -> checkDisk());
    private final FolderWatch watch;

    /** {@code areas} makes the text area for a document. */
    public OpenFiles(Context context, Function<RSyntaxDocument, CodeArea> areas) {
        this.context = context;
        this.areas = areas;
        listing = new Value<>(context.project().listing());
        watch = new FolderWatch(context.folder(), () -> context.background().deliver(settle::start));
        settle.setRepeats(false);
        context.builds().readTextsFrom(this::texts);
    }

    /** Starts to watch the folder. */
    public void watch() {
        context.background().write(watch::start, this::checkDisk, failure -> {
            // The files are still read again whenever the window comes to the front.
        });
    }

    public List<Buffer> all() {
        return List.copyOf(buffers);
    }

    public List<Buffer> unsaved() {
        return buffers.stream().filter(Buffer::isUnsaved).toList();
    }

    public List<Draft> drafts() {
        return unsaved().stream().map(Buffer::draft).toList();
    }

    public Optional<Buffer> find(Path path) {
        return buffers.stream().filter(buffer -> buffer.path().equals(path)).findFirst();
    }

    public Value<FolderListing> listing() {
        return listing;
    }

    public Signal<Buffer> opened() {
        return opened;
    }

    public Signal<Buffer> closed() {
        return closed;
    }

    /** Tells of each edit, and of each change in how a buffer stands with the disk. */
    public Signal<Buffer> changed() {
        return changed;
    }

    /** Opens a file unless it is open, and hands over its buffer; or says in the window why it cannot. */
    public void open(Path path, Consumer<Buffer> then) {
        // Making an editor for a long file is work enough for one turn of the event thread.
        Consumer<Buffer> later = buffer -> context.background().deliver(() -> {
            if (buffers.contains(buffer)) {
                then.accept(buffer);
            }
        });
        find(path).ifPresentOrElse(then, () -> load(path, context.project()::encoding, false, later, context::warn));
    }

    /** The same, with no word if it cannot. */
    public void openIfPossible(Path path, Consumer<Buffer> then) {
        load(path, context.project()::encoding, false, then, reason -> {});
    }

    /** Opens a draft's file, even if it is gone, and puts the draft's text in it. */
    public void restore(Draft draft, Consumer<Buffer> then) {
        Consumer<Buffer> fill = buffer -> {
            buffer.restore(draft);
            then.accept(buffer);
        };
        find(draft.file())
                .filter(buffer -> !buffer.isUnsaved())
                .filter(buffer -> !buffer.basis().charset().equals(draft.charset()))
                .ifPresent(this::close);
        load(draft.file(), draft::charset, true, fill, context::warn);
    }

    /** Closes it, whether or not it is saved. */
    public void close(Buffer buffer) {
        if (buffers.remove(buffer)) {
            closed.send(buffer);
            context.builds().rebuild();
        }
    }

    /** Tells the buffers that a file, or a folder above them, has been given a new name. */
    public void moved(Path from, Path to) {
        for (Buffer buffer : all()) {
            if (buffer.path().startsWith(from)) {
                buffer.moveTo(to.resolve(from.relativize(buffer.path())));
            }
        }
        checkDisk();
    }

    /** Reads again all that another program may have changed. */
    public void checkDisk() {
        boolean isDeep = context.project().listing().isDeep();
        buffers.forEach(Buffer::check);
        context.background()
                .read(
                        () -> isDeep ? FolderListing.of(context.folder()) : FolderListing.shallow(context.folder()),
                        found -> {
                            listing.set(found);
                            context.builds().rescan();
                        },
                        failure -> {
                            listing.set(new FolderListing(List.of(), isDeep));
                            context.builds().rescan();
                        });
    }

    public void dispose() {
        settle.stop();
        context.background().tryToWrite(watch::close);
    }

    private void load(
            Path path,
            Supplier<Charset> charset,
            boolean isForDraft,
            Consumer<Buffer> then,
            Consumer<Message> refused) {
        record Loaded(DiskFile file, RSyntaxDocument document) {}
        String name = context.project().nameOf(path);
        context.background()
                .read(
                        () -> {
                            DiskFile file = DiskFile.read(
                                    path, FolderListing.isSource(path) ? charset.get() : StandardCharsets.UTF_8);
                            return new Loaded(
                                    file,
                                    CodeArea.document(
                                            file.text(),
                                            FolderListing.isSource(path)
                                                    || FileKind.ofName(path).isPresent()));
                        },
                        loaded -> {
                            DiskFile file = loaded.file();
                            if (file.hasText() || isForDraft) {
                                then.accept(find(path).orElseGet(() -> add(path, file, loaded.document())));
                            } else {
                                refused.accept(refusal(name, file));
                            }
                        },
                        failure -> refused.accept(Message.of("window.cannot-open", name, SafeFiles.reason(failure))));
    }

    private Buffer add(Path path, DiskFile file, RSyntaxDocument document) {
        Buffer buffer = new Buffer(path, file, areas.apply(document), context.background());
        buffers.add(buffer);
        Edits.listen(document, edit -> {
            context.builds().typed();
            changed.send(buffer);
        });
        buffer.changes().listen(changed::send);
        boolean isBuiltAsItIs = context.builds()
                .latest()
                .flatMap(build -> build.file(path))
                .filter(built ->
                        built.input().problem() == null && built.text().text().equals(buffer.text()))
                .isPresent();
        if (!isBuiltAsItIs) {
            context.builds().rebuild();
        }
        opened.send(buffer);
        return buffer;
    }

    /** Saved texts are given too, so that every offset in a build is an offset in the editor, whatever the line ends. */
    private Map<Path, String> texts() {
        Map<Path, String> texts = new HashMap<>();
        for (Buffer buffer : buffers) {
            if (buffer.area().isEditable() && (!buffer.isMissing() || buffer.isEdited())) {
                texts.put(buffer.path(), buffer.text());
            }
        }
        return texts;
    }

    private static Message refusal(String name, DiskFile file) {
        return switch (file.kind()) {
            case TOO_LARGE -> Message.of("files.too-large", name, SourceText.MAX_BYTES >> 20, DiskFile.MAX_LINE_LENGTH);
            case BINARY -> Message.of("files.binary", name);
            default -> Message.of("files.not-there", name);
        };
    }
}
