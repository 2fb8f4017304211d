package pp10.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pp10.linker.LinkOptions;
import pp10.project.Build;
import pp10.project.BuildRequest;
import pp10.project.Project;

/** A small project for a test. A {@code |} in one of its texts is the caret. */
final class Sources {
    final Map<String, String> texts = new LinkedHashMap<>();
    final Build build;
    final ProjectNames names;
    private final Path folder;
    private String caretFile;
    private int caret;

    Sources(Path folder, String... namesAndTexts) {
        this.folder = folder;
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            if (namesAndTexts[i + 1].contains("|")) {
                caretFile = namesAndTexts[i];
                caret = namesAndTexts[i + 1].indexOf('|');
            }
            texts.put(namesAndTexts[i], namesAndTexts[i + 1].replace("|", ""));
        }
        build = rebuild();
        names = new ProjectNames(build);
    }

    Target target() {
        return names.targetAt(build.file(caretFile).orElseThrow(), caret).orElseThrow();
    }

    List<Suggestion> suggestions() {
        Source source = build.file(caretFile).flatMap(Source::of).orElseThrow();
        return Completer.at(names, source, texts.get(caretFile), caret);
    }

    /** Applies edits to {@link #texts}, and builds the result. */
    Build apply(List<Replacement> edits) {
        edits.stream()
                .sorted(Comparator.comparing(edit -> -edit.at().span().start()))
                .forEach(edit -> texts.compute(
                        edit.at().source().name(),
                        (name, text) -> new StringBuilder(text)
                                .replace(
                                        edit.at().span().start(),
                                        edit.at().span().end(),
                                        edit.text())
                                .toString()));
        return rebuild();
    }

    private Build rebuild() {
        try {
            for (Map.Entry<String, String> file : texts.entrySet()) {
                Files.writeString(folder.resolve(file.getKey()), file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Project(folder).build(new BuildRequest(Map.of(), null, LinkOptions.DEFAULT, true));
    }
}
