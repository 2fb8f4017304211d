package pp10.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Excerpts;
import pp10.source.Message;
import pp10.source.SourceText;
import pp10.source.Span;

/** A diagnostic in the making. It holds spans, because lines and columns are worth finding only for those shown. */
public final class Problem {
    /** A generated name, or a record of a thousand fields, must not flood the message. */
    private static final int MAX_ARGUMENT_LENGTH = 200;

    private record Note(@Nullable Span span, Message message) {}

    private record Fix(Span span, String replacement) {}

    private final Code code;
    private final Span span;
    private final Message message;
    private final List<Note> notes = new ArrayList<>();
    private final List<Fix> fixes = new ArrayList<>();

    public Problem(Code code, Span span, String key, Object... arguments) {
        this.code = code;
        this.span = span;
        this.message = Message.of(key, arguments);
    }

    public Problem hint(String key, Object... arguments) {
        notes.add(new Note(null, Message.of(key, arguments)));
        return this;
    }

    public Problem note(Span where, String key, Object... arguments) {
        notes.add(new Note(where, Message.of(key, arguments)));
        return this;
    }

    /** Offers an edit. Several are alternatives. */
    public Problem fix(Span where, String replacement) {
        fixes.add(new Fix(where, replacement));
        return this;
    }

    Span span() {
        return span;
    }

    boolean isError() {
        return !code.isWarning();
    }

    Diagnostic toDiagnostic(SourceText source) {
        Diagnostic diagnostic = Diagnostic.of(code, source.place(span), clipped(message));
        for (Note note : notes) {
            Span where = note.span();
            diagnostic = diagnostic.withNote(where == null ? null : source.place(where), clipped(note.message()));
        }
        for (Fix fix : fixes) {
            diagnostic = diagnostic.withFix(source.place(fix.span()), fix.replacement());
        }
        return diagnostic;
    }

    private static Message clipped(Message message) {
        List<Object> arguments = new ArrayList<>();
        for (Object argument : message.arguments()) {
            if (argument instanceof Message inner) {
                arguments.add(clipped(inner));
            } else {
                arguments.add(
                        argument instanceof Number
                                ? argument
                                : Excerpts.start(argument.toString(), MAX_ARGUMENT_LENGTH));
            }
        }
        return new Message(message.key(), arguments);
    }
}
