package pp10.source;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An error or a warning, as data: the command line prints it, and the workbench underlines it and offers its fixes. */
public record Diagnostic(Code code, @Nullable Place place, Message message, List<Note> notes, List<Fix> fixes) {
    /** A further remark, often about another place. */
    public record Note(@Nullable Place place, Message message) {}

    /** An edit that would mend the mistake: the text at {@code place}, which may be empty, gives way to another. */
    public record Fix(Place place, String replacement) {}

    public Diagnostic {
        notes = List.copyOf(notes);
        fixes = List.copyOf(fixes);
    }

    public static Diagnostic of(Code code, @Nullable Place place, Message message) {
        return new Diagnostic(code, place, message, List.of(), List.of());
    }

    public static boolean anyError(List<Diagnostic> diagnostics) {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }

    public boolean isError() {
        return !code.isWarning();
    }

    public Diagnostic withHint(Message hint) {
        return withNote(null, hint);
    }

    public Diagnostic withNote(@Nullable Place where, Message note) {
        return withNotes(List.of(new Note(where, note)));
    }

    public Diagnostic withNotes(List<Note> more) {
        return new Diagnostic(
                code,
                place,
                message,
                Stream.concat(notes.stream(), more.stream()).toList(),
                fixes);
    }

    public Diagnostic withFix(Place where, String replacement) {
        Stream<Fix> fix = Stream.of(new Fix(where, replacement));
        return new Diagnostic(
                code, place, message, notes, Stream.concat(fixes.stream(), fix).toList());
    }
}
