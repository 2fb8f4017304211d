package pp10.compiler;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pp10.compiler.check.CheckedUnit;
import pp10.compiler.check.Definition;
import pp10.compiler.check.Reference;
import pp10.compiler.syntax.Unit;
import pp10.source.Span;

/** Where each name of a file is defined and used. It is there for the editor, even while the file has errors. */
public final class NameIndex {
    private final List<Definition> predeclared;
    private final List<Definition> definitions;
    private final List<Reference> references;
    private final Span header;
    private final List<Unit.ImportLine> imports;
    private final List<Unit.ExportLine> exports;

    private NameIndex(
            List<Definition> predeclared,
            List<Definition> definitions,
            List<Reference> references,
            Span header,
            List<Unit.ImportLine> imports,
            List<Unit.ExportLine> exports) {
        this.predeclared = predeclared;
        this.definitions = definitions;
        this.references = references;
        this.header = header;
        this.imports = imports;
        this.exports = exports;
    }

    static NameIndex of(CheckedUnit unit) {
        Unit syntax = unit.syntax();
        return new NameIndex(
                unit.predeclared(),
                unit.definitions(),
                unit.references(),
                syntax.header(),
                List.copyOf(syntax.imports()),
                List.copyOf(syntax.exports()));
    }

    /** Every name that the file declares or imports, in the order of the text. */
    public List<Definition> definitions() {
        return definitions.stream()
                .sorted(Comparator.comparingInt(found -> found.span().start()))
                .toList();
    }

    /** Every use of a name, in the order of the text. An import is a definition, and an export is a use. */
    public List<Reference> references() {
        return inOrder(references.stream());
    }

    public List<Reference> referencesTo(Definition definition) {
        return inOrder(references.stream().filter(reference -> reference.definition() == definition));
    }

    /** The name that a caret touches, be it a use or the declaration itself. */
    public Optional<Reference> at(int offset) {
        for (Reference reference : references) {
            if (reference.span().touches(offset)) {
                return Optional.of(reference);
            }
        }
        return definitions.stream()
                .filter(found -> found.span().touches(offset))
                .findFirst()
                .map(found -> new Reference(found.span(), found));
    }

    /** What the name that a caret touches stands for. */
    public Optional<Definition> definitionAt(int offset) {
        return at(offset).map(Reference::definition);
    }

    /** The names that can be used at an offset, the nearest declaration first and the predeclared ones last. */
    public List<Definition> visibleAt(int offset) {
        Map<String, Definition> visible = new LinkedHashMap<>();
        Stream.concat(definitions.stream(), predeclared.stream())
                .filter(found ->
                        found.kind() != Definition.Kind.FIELD && found.visible().touches(offset))
                .sorted(Comparator.comparingInt(
                                (Definition found) -> found.visible().start())
                        .reversed())
                .forEach(found -> visible.putIfAbsent(found.key(), found));
        return List.copyOf(visible.values());
    }

    /** The same for the code of a line. A routine may start on it, or end before a comment, so its last name decides. */
    public List<Definition> visibleOn(Span line) {
        return visibleAt(references.stream()
                .mapToInt(reference -> reference.span().start())
                .filter(start -> line.start() <= start && start < line.end())
                .max()
                .orElse(line.start()));
    }

    /** The first line, from {@code program} or {@code module} to its {@code ;}. A first import goes after it. */
    public Span header() {
        return header;
    }

    /** The import lines, with the span of each line, of its module's name and of each item. */
    public List<Unit.ImportLine> imports() {
        return imports;
    }

    /** The export line, with its span and those of its names. */
    public Optional<Unit.ExportLine> export() {
        return exports.stream().findFirst();
    }

    private static List<Reference> inOrder(Stream<Reference> found) {
        return found.sorted(
                        Comparator.comparingInt(reference -> reference.span().start()))
                .toList();
    }
}
