package pp10.analysis;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import pp10.compiler.check.Definition;
import pp10.compiler.syntax.TokenKind;
import pp10.compiler.syntax.Unit;
import pp10.object.Declaration;
import pp10.object.type.TypePrinter;
import pp10.source.Names;
import pp10.source.Place;
import pp10.source.SourceText;
import pp10.source.Span;

/** Edits to the {@code import} and {@code export} lines of a source. */
record InterfaceEdits(Source source) {
    /** Joins the module's line if there is one. */
    List<Replacement> addImport(String module, Declaration offer) {
        String item = Signatures.importOf(offer);
        Replacement edit = source.importsFrom(module)
                .filter(line -> !line.items().isEmpty())
                .findFirst()
                .map(line ->
                        insert(line.items().get(line.items().size() - 1).span().end(), ", " + item))
                .orElseGet(() -> addLine(endOfImports(), "import from " + module + " : " + item + ";"));
        return withTypesOf(offer, edit);
    }

    List<Replacement> replaceImport(Unit.Item item, Declaration offer) {
        return withTypesOf(offer, source.at(item.span()).replacedBy(Signatures.typedImportOf(offer)));
    }

    /** The last item takes its line with it. */
    Replacement removeImport(Unit.ImportLine line, Unit.Item item) {
        List<Unit.Item> items = line.items();
        int index = items.indexOf(item);
        Span span;
        if (items.size() == 1) {
            int start = source.text()
                    .text()
                    .substring(0, line.span().start())
                    .stripTrailing()
                    .length();
            boolean endsLine = restOfLine(line.span().end()).isBlank();
            span = new Span(endsLine ? start : line.span().start(), line.span().end());
        } else if (index == 0) {
            span = new Span(item.span().start(), items.get(1).span().start());
        } else {
            span = new Span(items.get(index - 1).span().end(), item.span().end());
        }
        return source.at(span).replacedBy("");
    }

    Replacement addExport(String name) {
        return source.index()
                .export()
                .map(Unit.ExportLine::names)
                .filter(listed -> !listed.isEmpty())
                .map(listed -> insert(listed.get(listed.size() - 1).span().end(), ", " + name))
                .orElseGet(() -> addLine(endOfImports(), "export : " + name + ";"));
    }

    /** A type that contains itself cannot be spelled out, so the importer must declare it too. */
    private List<Replacement> withTypesOf(Declaration offer, Replacement edit) {
        Set<String> declared =
                source.index().definitions().stream().map(Definition::key).collect(Collectors.toSet());
        List<String> missing = TypePrinter.spelledOut(offer.type()).definitions().stream()
                .filter(type -> !declared.contains(Names.key(type.substring(0, type.indexOf(' ')))))
                .toList();
        if (missing.isEmpty()) {
            return List.of(edit);
        }
        int end = source.index().export().map(line -> line.span().end()).orElse(endOfImports());
        Replacement types = addLine(end, "type " + String.join(";\n  ", missing) + ";");
        return types.at().equals(edit.at())
                ? List.of(edit.at().replacedBy(edit.text() + types.text()))
                : List.of(edit, types);
    }

    private int endOfImports() {
        List<Unit.ImportLine> lines = source.index().imports();
        return lines.isEmpty()
                ? source.index().header().end()
                : lines.get(lines.size() - 1).span().end();
    }

    /** A comment at the end of the line before stays on that line. */
    private Replacement addLine(int after, String line) {
        String rest = restOfLine(after);
        boolean isOnlyComments = Source.tokens(rest, rest.length()).stream()
                .allMatch(token -> token.kind() == TokenKind.COMMENT && token.flaw() == null);
        return insert(after + (isOnlyComments ? rest.length() : 0), "\n" + line);
    }

    private String restOfLine(int offset) {
        SourceText text = source.text();
        return text.text()
                .substring(
                        offset,
                        Math.max(
                                offset,
                                text.span(Place.ofLine(text.name(), text.lineAt(offset)))
                                        .end()));
    }

    private Replacement insert(int offset, String text) {
        return source.at(new Span(offset, offset)).replacedBy(text);
    }
}
