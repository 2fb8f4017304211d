package pp10.workbench.edit;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.analysis.Occurrence;
import pp10.analysis.Replacement;
import pp10.project.ProjectFile;
import pp10.project.RenamedSettings;
import pp10.source.Message;
import pp10.source.SourceText;
import pp10.source.Span;
import pp10.workbench.Context;
import pp10.workbench.files.Buffer;
import pp10.workbench.files.DiskFile;
import pp10.workbench.files.LineEnds;
import pp10.workbench.files.OpenFiles;
import pp10.workbench.files.Rewrite;

/**
 * Applies edits to any number of files, or to none if one of them has changed. The files open in tabs, unsaved, and one
 * undo takes all back.
 */
public final class ProjectEdits {
    /** A long text is rewritten in pieces of this many characters, one a turn, so that the window stays alive. */
    private static final int PIECE_LENGTH = 30_000;

    /** Undo keeps the whole text as each piece left it. */
    private static final int MAX_PIECES = 16;

    private record Piece(Buffer buffer, List<Rewrite.Change> changes) {}

    private final Context context;
    private final OpenFiles files;
    private final SharedUndo undo;

    ProjectEdits(Context context, OpenFiles files, SharedUndo undo) {
        this.context = context;
        this.files = files;
        this.undo = undo;
    }

    public void apply(List<Replacement> replacements) {
        Map<SourceText, List<Replacement>> byFile = replacements.stream()
                .collect(Collectors.groupingBy(edit -> edit.at().source(), LinkedHashMap::new, Collectors.toList()));
        Map<SourceText, Buffer> buffers = new LinkedHashMap<>();
        for (SourceText source : byFile.keySet()) {
            files.open(context.folder().resolve(source.name()).normalize(), buffer -> {
                buffers.put(source, buffer);
                if (buffers.size() == byFile.size()) {
                    applyToAll(byFile, buffers);
                }
            });
        }
    }

    /** The same for the edits that rename a unit, which the project file may name too. */
    public void renameUnit(List<Replacement> inSources, String from, String to) {
        Path path = context.folder().resolve(ProjectFile.NAME);
        Optional<String> open = files.find(path).map(Buffer::text);
        context.background()
                .read(
                        () -> open.isPresent()
                                ? open.get()
                                : DiskFile.read(path, StandardCharsets.UTF_8).text(),
                        text -> {
                            SourceText settings = new SourceText(ProjectFile.NAME, text);
                            Stream<Replacement> inSettings = RenamedSettings.forUnit(text, from, to).stream()
                                    .map(change -> new Occurrence(settings, change.span()).replacedBy(change.text()));
                            apply(Stream.concat(inSources.stream(), inSettings).toList());
                        },
                        // Problems already says that the project file cannot be read.
                        failure -> apply(inSources));
    }

    private void applyToAll(Map<SourceText, List<Replacement>> byFile, Map<SourceText, Buffer> buffers) {
        Map<Buffer, String> expected = new HashMap<>();
        buffers.forEach((source, buffer) -> expected.put(buffer, LineEnds.normalize(source.text())));
        if (!buffers.values().stream().allMatch(buffer -> canEdit(buffer, expected.get(buffer)))) {
            return;
        }
        List<Piece> pieces = new ArrayList<>();
        buffers.forEach(
                (source, buffer) -> pieces.addAll(piecesOf(source, buffer, byFile.getOrDefault(source, List.of()))));
        List<SharedUndo.Part> parts = new ArrayList<>();
        Consumer<Piece> editOne = piece -> {
            Buffer buffer = piece.buffer();
            // A key may have been typed since the pieces before this one.
            String before = buffer.text();
            if (!before.equals(expected.get(buffer))) {
                context.warn(Message.of("edit.interrupted", context.project().nameOf(buffer.path())));
            } else {
                Rewrite.apply(buffer.area(), piece.changes());
                parts.add(new SharedUndo.Part(buffer, before, buffer.text()));
                expected.put(buffer, buffer.text());
            }
        };
        context.background().inTurns(pieces.iterator(), editOne, () -> {
            undo.remember(parts);
            context.builds().whenFresh(build -> {});
        });
    }

    /** If not, the window says why. */
    private boolean canEdit(Buffer buffer, @Nullable String expected) {
        boolean isEditable = buffer.area().isEditable();
        if (isEditable && buffer.text().equals(expected)) {
            return true;
        }
        context.warn(Message.of(
                isEditable ? "edit.overtaken" : "edit.locked", context.project().nameOf(buffer.path())));
        return false;
    }

    /** The last piece of the text comes first, so that none moves the others. */
    private static Collection<Piece> piecesOf(SourceText source, Buffer buffer, List<Replacement> replacements) {
        int length = Math.max(PIECE_LENGTH, source.text().length() / MAX_PIECES);
        Map<Integer, Piece> pieces = new TreeMap<>(Comparator.reverseOrder());
        for (Replacement edit : replacements) {
            Span span = buffer.area().spanOf(source, edit.at().span());
            pieces.computeIfAbsent(span.start() / length, index -> new Piece(buffer, new ArrayList<>()))
                    .changes()
                    .add(new Rewrite.Change(span, LineEnds.normalize(edit.text())));
        }
        return pieces.values();
    }
}
