package pp10.workbench.objects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pp10.linker.Binding;
import pp10.linker.Link;
import pp10.linker.LinkInput;
import pp10.object.Import;
import pp10.object.ObjectUnit;
import pp10.object.Symbol;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.project.FileKind;
import pp10.scene.link.LinkScene;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.SourceText;

/**
 * An object as this stage shows it.
 *
 * @param file that it was compiled or read from
 * @param problems for the key of each import that nothing can fill, the reason
 * @param stored the text of the object file, if it was read from one
 */
record ShownObject(
        String file,
        ObjectUnit unit,
        boolean isLinked,
        Map<String, Message> problems,
        @Nullable SourceText stored) {

    /** The objects of the link in its order, then the others in the folder. A library shows only what was taken. */
    static List<ShownObject> of(Build build) {
        List<ShownObject> shown = new ArrayList<>();
        Map<String, BuiltFile> files = new HashMap<>();
        build.files().forEach(file -> files.put(file.name(), file));
        Link link = build.link();
        Set<String> linkedFiles = new HashSet<>();
        for (int i = 0; link != null && i < link.inputs().size(); i++) {
            LinkInput input = link.inputs().get(i);
            Map<String, Message> problems = new LinkedHashMap<>();
            for (Binding binding : link.bindings().get(i)) {
                Diagnostic error = binding.error();
                if (error != null) {
                    problems.put(binding.imported().key(), reason(error));
                }
            }
            shown.add(new ShownObject(input.file(), input.unit(), true, problems, stored(files.get(input.file()))));
            linkedFiles.add(input.file());
        }
        Set<String> exports = exports(build);
        for (BuiltFile file : build.files()) {
            if (!linkedFiles.contains(file.name()) && !file.kind().isLibrary()) {
                file.units()
                        .forEach(unit -> shown.add(
                                new ShownObject(file.name(), unit, false, missing(unit, exports), stored(file))));
            }
        }
        return shown;
    }

    String name() {
        return unit.name();
    }

    String title() {
        return LinkScene.objectFile(new LinkInput(file, unit));
    }

    /** Tells it from every other object, in this build and the next. */
    String key() {
        return file + "\n" + name();
    }

    /** Whether its own name holds a text, which is given as a key. */
    boolean isNamedLike(String text) {
        return Names.key(name()).contains(text) || Names.key(title()).contains(text);
    }

    boolean mentions(String text) {
        return isNamedLike(text)
                || unit.info().symbols().stream()
                        .anyMatch(symbol -> Names.key(symbol.name()).contains(text))
                || unit.imports().stream().anyMatch(imported -> imported.key().contains(text));
    }

    /** The error, and its first note unless that only lists a use. */
    private static Message reason(Diagnostic error) {
        return error.notes().stream()
                .map(Diagnostic.Note::message)
                .filter(note -> note.key().equals("link.did-you-mean"))
                .findFirst()
                .map(hint -> Message.of("objects.reason", error.message(), hint))
                .orElse(error.message());
    }

    private static @Nullable SourceText stored(@Nullable BuiltFile file) {
        return file != null && file.kind() == FileKind.OBJECT ? file.text() : null;
    }

    private static Set<String> exports(Build build) {
        return build.files().stream()
                .flatMap(file -> file.units().stream())
                .flatMap(unit -> unit.info().symbols().stream()
                        .filter(Symbol::exported)
                        .map(symbol -> Names.key(unit.name(), symbol.name())))
                .collect(Collectors.toSet());
    }

    private static Map<String, Message> missing(ObjectUnit unit, Set<String> exports) {
        Map<String, Message> problems = new LinkedHashMap<>();
        for (Import imported : unit.imports()) {
            if (!exports.contains(imported.key())) {
                problems.put(imported.key(), Message.of("objects.no-export", imported.module(), imported.name()));
            }
        }
        return problems;
    }
}
