package pp10.object.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pp10.object.CodeRange;
import pp10.object.DebugData;
import pp10.object.Scope;
import pp10.object.type.Type;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Position;

/** Reads a unit's debug data: the name of its source, its lines, and its scopes with their slots. */
final class DebugReader {
    private static final int MAX_OFFSET = 2 * Type.MAX_CELLS;

    private final TypeReader types;
    private final int codeSize;
    private final List<DebugData.Line> lines = new ArrayList<>();
    private final List<Scope> scopes = new ArrayList<>();
    private final List<List<Scope.Slot>> slots = new ArrayList<>();
    private String source = "";

    DebugReader(TypeReader types, int codeSize) {
        this.types = types;
        this.codeSize = codeSize;
    }

    /** Reads a line, if it is debug data. */
    boolean read(Words words) throws DiagnosticException {
        if (words.accept("line")) {
            int line = words.number(0, Integer.MAX_VALUE);
            words.expect("from");
            int earliest = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).instruction() + 1;
            lines.add(new DebugData.Line(words.number(earliest, codeSize - 1), line));
        } else if (words.accept("scope")) {
            scope(words);
        } else if (words.accept("slot")) {
            slot(words);
        } else if (words.accept("source")) {
            source = words.string();
            if (source.contains("/")) {
                throw words.error(Message.of("format.not-a-file-name", source));
            }
        } else {
            return false;
        }
        return true;
    }

    DebugData finish(Position header) {
        List<Scope> filled = new ArrayList<>();
        for (int i = 0; i < scopes.size(); i++) {
            Scope scope = scopes.get(i);
            filled.add(new Scope(scope.kind(), scope.name(), scope.code(), scope.parent(), slots.get(i)));
        }
        return new DebugData(source, header, lines, filled);
    }

    /** {@code KIND NAME START END [in PARENT]}. */
    private void scope(Words words) throws DiagnosticException {
        Scope.Kind kind = keyword(words, Scope.Kind.values());
        String name = words.name();
        int start = words.number(0, codeSize - 1);
        CodeRange code = new CodeRange(start, words.number(start + 1, codeSize));
        int parent = words.accept("in") ? words.number(0, scopes.size() - 1) : Scope.TOP;
        scopes.add(new Scope(kind, name, code, parent, List.of()));
        slots.add(new ArrayList<>());
    }

    /** {@code OFFSET ROLE NAME : TYPE}, in the scope last opened. */
    private void slot(Words words) throws DiagnosticException {
        if (scopes.isEmpty()) {
            throw words.error(Message.of("format.slot-without-scope"));
        }
        int offset = words.number(-MAX_OFFSET, MAX_OFFSET);
        Scope.Role role = keyword(words, Scope.Role.values());
        String name = words.name();
        words.expect(":");
        slots.get(slots.size() - 1).add(new Scope.Slot(role, name, types.type(words), offset));
    }

    static <E extends Enum<E>> E keyword(Words words, E[] choices) throws DiagnosticException {
        for (E choice : choices) {
            if (words.accept(choice.name())) {
                return choice;
            }
        }
        throw words.expected(Stream.of(choices)
                .map(choice -> "'" + FormatWriter.keyword(choice) + "'")
                .toList());
    }
}
