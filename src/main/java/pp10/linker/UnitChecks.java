package pp10.linker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pp10.object.type.Type;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.Place;

/** The errors that lie in the set of units as a whole, and not in any one import. */
public final class UnitChecks {
    private UnitChecks() {}

    static Optional<Diagnostic> size(List<LinkInput> inputs) {
        long cells = 0;
        for (LinkInput input : inputs) {
            cells += input.unit().info().dataSize();
            if (cells > Type.MAX_CELLS) {
                Message message = Message.of("link.too-large", input.name(), cells, Type.MAX_CELLS);
                return Optional.of(Diagnostic.of(Code.TOO_LARGE, input.header(), message));
            }
        }
        return Optional.empty();
    }

    /** A link needs exactly one program, and each name once. */
    static List<Diagnostic> membership(List<LinkInput> inputs) {
        List<Diagnostic> errors = new ArrayList<>();
        List<LinkInput> programs =
                inputs.stream().filter(input -> input.unit().isProgram()).toList();
        if (programs.isEmpty()) {
            List<Diagnostic.Note> modules = inputs.stream()
                    .map(input -> new Diagnostic.Note(input.header(), Message.of("link.is-a-module", input.name())))
                    .toList();
            errors.add(Diagnostic.of(Code.NO_PROGRAM, null, Message.of("link.no-program"))
                    .withNotes(modules));
        } else if (programs.size() > 1) {
            errors.add(severalPrograms(programs, LinkInput::header, LinkInput::name));
        }
        Map<String, LinkInput> seen = new HashMap<>();
        for (LinkInput input : inputs) {
            LinkInput first = seen.putIfAbsent(Names.key(input.name()), input);
            if (first != null && !(first.unit().isProgram() && input.unit().isProgram())) {
                Message message = Message.of("link.duplicate-module", input.name(), first.file(), input.file());
                errors.add(Diagnostic.of(Code.DUPLICATE_MODULE, input.header(), message)
                        .withNote(first.header(), Message.of("link.first-unit", first.name())));
            }
        }
        return errors;
    }

    /** A project gives the same error for files that it has not compiled. */
    public static <T> Diagnostic severalPrograms(List<T> programs, Function<T, Place> place, Function<T, String> name) {
        List<Diagnostic.Note> candidates = programs.stream()
                .map(program ->
                        new Diagnostic.Note(place.apply(program), Message.of("link.is-a-program", name.apply(program))))
                .toList();
        return Diagnostic.of(Code.SEVERAL_PROGRAMS, null, Message.of("link.several-programs", programs.size()))
                .withNotes(candidates)
                .withHint(Message.of("link.choose-program"));
    }
}
