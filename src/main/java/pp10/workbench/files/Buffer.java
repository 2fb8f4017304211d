package pp10.workbench.files;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pp10.project.FileNames;
import pp10.project.SafeFiles;
import pp10.workbench.Background;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Edits;
import pp10.workbench.ui.Signal;

/**
 * An open file: the text in its editor, and the version on disk that the text was edited from. A save goes ahead only
 * if that version is still there, so it never overwrites what someone else wrote.
 */
public final class Buffer {
    private final CodeArea area;
    private final Background background;
    private final Signal<Buffer> changes = new Signal<>();

    /** Each visit to the disk waits for the one before, so that none takes our own save for someone else's. */
    private final Deque<Runnable> visits = new ArrayDeque<>();

    private Path path;
    private DiskFile basis;
    private @Nullable DiskFile rival;
    private @Nullable IOException failure;
    private @Nullable String text;
    private boolean isMissing;
    private boolean isReopened;

    Buffer(Path path, DiskFile file, CodeArea area, Background background) {
        this.path = path;
        this.basis = file;
        this.area = area;
        this.background = background;
        text = file.text();
        isMissing = file.kind() == DiskFile.Kind.MISSING;
        area.setEditable(file.kind() != DiskFile.Kind.UNDECODABLE);
        Edits.listen(area.getDocument(), edit -> text = null);
    }

    public Path path() {
        return path;
    }

    public CodeArea area() {
        return area;
    }

    public String text() {
        // Swing tells its last listener first, so others ask for the text before ours has heard of an edit.
        if (text == null || text.length() != area.getDocument().getLength()) {
            text = area.getText();
        }
        return text;
    }

    public DiskFile basis() {
        return basis;
    }

    /** What someone else has written, while there were edits here. */
    public Optional<DiskFile> rival() {
        return Optional.ofNullable(rival);
    }

    /** Why the last save failed, if it did. */
    public Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    public boolean isMissing() {
        return isMissing;
    }

    public boolean isEdited() {
        return area.getDocument().getLength() != basis.text().length() || !text().equals(basis.text());
    }

    /** Whether closing it would lose text. */
    public boolean isUnsaved() {
        return area.isEditable() && (isEdited() || isMissing);
    }

    /** Tells of each change in how it stands with the disk; not of edits. */
    public Signal<Buffer> changes() {
        return changes;
    }

    /** Tells {@code then} whether the text is now safe on the disk. */
    public void save(Consumer<Boolean> then) {
        if (isUnsaved() || rival != null) {
            saveIn(() -> basis.charset(), then);
        } else {
            then.accept(true);
        }
    }

    public void saveInUtf8() {
        saveIn(() -> StandardCharsets.UTF_8, isSaved -> {});
    }

    /** The encoding is asked for when the visit's turn comes, since an earlier visit may change it. */
    private void saveIn(Supplier<Charset> encoding, Consumer<Boolean> then) {
        record Outcome(DiskFile file, boolean isWritten) {}
        visit(done -> {
            Path target = path;
            DiskFile expected = basis;
            String newText = text();
            Charset charset = encoding.get();
            background.read(
                    () -> {
                        DiskFile found = DiskFile.read(target, expected.charset());
                        if (found.kind() != DiskFile.Kind.MISSING && !found.sameContent(expected)) {
                            return new Outcome(found, false);
                        }
                        return new Outcome(write(target, found, expected.encode(newText, charset), charset), true);
                    },
                    outcome -> {
                        failure = null;
                        if (outcome.isWritten()) {
                            adopt(outcome.file());
                        } else {
                            compare(outcome.file());
                        }
                        done.run();
                        if (outcome.isWritten() || rival != null) {
                            then.accept(outcome.isWritten());
                        } else {
                            // What was there turned out to be no conflict.
                            saveIn(encoding, then);
                        }
                    },
                    error -> {
                        failure = error;
                        done.run();
                        then.accept(false);
                    });
        });
    }

    /** Settles a conflict by saving this text over the other version. */
    public void keepMine() {
        rival().ifPresent(other -> {
            adopt(other);
            saveIn(other::charset, isSaved -> {});
        });
    }

    /** Settles a conflict by taking the other version. Undo brings the edits back. */
    public void takeTheirs() {
        rival().filter(DiskFile::hasText).ifPresent(this::load);
        changes.send(this);
    }

    /** Reads the file again in another encoding, unless it has edits. */
    public void reopenIn(Charset charset) {
        read(() -> charset, found -> {
            if (found.hasText() && !isEdited()) {
                isReopened = true;
                load(found);
            }
        });
    }

    /** Whether the failure was that the file's encoding cannot hold some character. */
    public boolean needsWiderEncoding() {
        return failure instanceof CharacterCodingException;
    }

    /** Whether it was opened in an encoding that the user chose, and that is neither the project's nor UTF-8. */
    public boolean isInForeignEncoding() {
        return isReopened && !basis.charset().equals(StandardCharsets.UTF_8);
    }

    /** Works out, on any thread, the bytes of the text as it is now: in the file's own encoding if that will do. */
    public Background.DiskWork<byte[]> bytesForCopy() {
        DiskFile form = basis;
        String now = text();
        return () ->
                form.encode(now, form.charset().newEncoder().canEncode(now) ? form.charset() : StandardCharsets.UTF_8);
    }

    /** Looks at the disk: a clean text follows a change there, and an edited one gets a {@link #rival}. */
    void check() {
        read(() -> basis.charset(), this::compare);
    }

    void moveTo(Path newPath) {
        path = newPath;
        changes.send(this);
    }

    Draft draft() {
        return new Draft(path, basis.charset(), basis.digest(), text());
    }

    void restore(Draft draft) {
        if (!isMissing && !draft.basis().equals(basis.digest()) && !draft.text().equals(basis.text())) {
            // The file has changed since the draft was made from it.
            rival = basis;
            basis = new DiskFile(DiskFile.Kind.TEXT, draft.charset(), basis.raw(), "", draft.basis(), true, "");
        }
        area.setEditable(true);
        Rewrite.to(area, draft.text());
        changes.send(this);
    }

    private void read(Supplier<Charset> encoding, Consumer<DiskFile> then) {
        record Found(Path path, DiskFile file) {}
        visit(done -> {
            Path asked = path;
            DiskFile known = basis;
            Charset charset = encoding.get();
            background.read(
                    () -> {
                        Path now = Files.exists(asked)
                                ? asked
                                : findRenamed(asked, known).orElse(asked);
                        return new Found(now, DiskFile.read(now, charset));
                    },
                    found -> {
                        if (asked.equals(path)) {
                            path = found.path();
                            then.accept(found.file());
                        }
                        done.run();
                    },
                    // The text is still here, and a save will say what is wrong.
                    error -> done.run());
        });
    }

    private void compare(DiskFile found) {
        if (found.kind() == DiskFile.Kind.MISSING) {
            isMissing = true;
            rival = null;
        } else if (found.sameContent(basis) || hasSameText(found, basis.text()) || hasSameText(found, text())) {
            adopt(found);
        } else if (found.hasText() && !isEdited()) {
            load(found);
        } else {
            isMissing = false;
            rival = found;
        }
    }

    private boolean hasSameText(DiskFile file, String other) {
        return area.isEditable()
                && file.kind() == DiskFile.Kind.TEXT
                && file.text().equals(other);
    }

    private void adopt(DiskFile file) {
        basis = file;
        rival = null;
        isMissing = false;
    }

    private void load(DiskFile file) {
        boolean wasSound = area.isEditable();
        adopt(file);
        failure = null;
        Rewrite.to(area, file.text());
        area.setEditable(file.kind() == DiskFile.Kind.TEXT);
        if (!wasSound) {
            // Undo must not bring back characters that were only guessed at.
            area.discardAllEdits();
        }
    }

    /** Runs a visit in its turn. The visit gets what to call when it is over. */
    private void visit(Consumer<Runnable> work) {
        visits.add(() -> work.accept(() -> {
            visits.remove();
            if (!visits.isEmpty()) {
                visits.element().run();
            }
            changes.send(this);
        }));
        if (visits.size() == 1) {
            visits.element().run();
        }
    }

    private static DiskFile write(Path target, DiskFile found, byte[] bytes, Charset charset) throws IOException {
        if (!found.isWritable()) {
            throw new AccessDeniedException(target.toString());
        }
        if (found.kind() == DiskFile.Kind.MISSING) {
            Files.createDirectories(target.resolveSibling(""));
        }
        SafeFiles.write(target, bytes);
        return DiskFile.of(bytes, charset, true, DiskFile.identityOf(target));
    }

    /** The same file under a new name in its folder. Other editors rename a file to a backup as they save it. */
    private static Optional<Path> findRenamed(Path lost, DiskFile known) {
        try {
            for (Path other : FolderListing.shallow(lost.resolveSibling("")).files()) {
                if (!known.identity().isEmpty()
                        && !FileNames.name(other).matches(".*(~|\\.bak|\\.orig|\\.tmp)")
                        && known.identity().equals(DiskFile.identityOf(other))
                        && known.sameContent(DiskFile.read(other, known.charset()))) {
                    return Optional.of(other);
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
