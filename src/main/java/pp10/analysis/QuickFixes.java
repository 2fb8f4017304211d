package pp10.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pp10.compiler.check.Definition;
import pp10.compiler.syntax.Unit;
import pp10.object.Declaration;
import pp10.object.SymbolKind;
import pp10.object.type.Type;
import pp10.object.type.TypePrinter;
import pp10.project.BuiltFile;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Excerpts;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.Place;
import pp10.source.Span;

/** Finds the ways to mend an error: those that the compiler or the linker saw, and those that take the whole project. */
public final class QuickFixes {
    private static final int MAX_SHOWN_LENGTH = 60;
    private static final Set<String> BARE_IMPORT_NOTES = Set.of("check.hint.bare-variable", "check.hint.bare-function");

    private final ProjectNames names;
    private final BuiltFile file;
    private final Source source;
    private final Span span;

    private QuickFixes(ProjectNames names, BuiltFile file, Source source, Place place) {
        this.names = names;
        this.file = file;
        this.source = source;
        this.span = source.text().span(place);
    }

    /** The likeliest first. */
    public static List<QuickFix> of(Diagnostic diagnostic, ProjectNames names) {
        List<QuickFix> fixes = new ArrayList<>();
        Place place = diagnostic.place();
        Optional<QuickFixes> finder = Optional.ofNullable(place)
                .flatMap(at -> names.build()
                        .file(at.file())
                        .flatMap(file -> Source.of(file).map(source -> new QuickFixes(names, file, source, at))));
        finder.ifPresent(here -> fixes.addAll(here.find(diagnostic.code())));
        finder.ifPresent(here -> diagnostic.notes().forEach(note -> fixes.addAll(here.typeBareImport(note))));
        List<QuickFix> given = diagnostic.fixes().stream()
                .flatMap(fix -> names
                        .build()
                        .file(fix.place().file())
                        .filter(file -> file.kind().isUnitText())
                        .stream()
                        .map(file ->
                                rewrite(new Occurrence(file.text(), file.text().span(fix.place())), fix.replacement())))
                .toList();
        // A module that is one letter off is more likely a slip than one still to be written.
        fixes.addAll(diagnostic.code() == Code.MISSING_MODULE ? 0 : fixes.size(), given);
        if (diagnostic.code() == Code.UNDECLARED_NAME) {
            finder.ifPresent(here -> fixes.addAll(NewVariable.fixes(here.source, here.span)));
        }
        return fixes;
    }

    private static QuickFix rewrite(Occurrence at, String text) {
        String old =
                shown(at.source().text().substring(at.span().start(), at.span().end()));
        Message title = text.isBlank()
                ? Message.of("assist.fix.remove", old)
                : old.isEmpty()
                        ? Message.of("assist.fix.insert", shown(text))
                        : Message.of("assist.fix.replace", old, shown(text));
        return QuickFix.of(title, List.of(at.replacedBy(text)));
    }

    private static String shown(String code) {
        return Excerpts.start(code.strip().replaceAll("\\s+", " "), MAX_SHOWN_LENGTH);
    }

    private List<QuickFix> find(Code code) {
        String word = source.text().text().substring(span.start(), span.end());
        if (code == Code.UNDECLARED_NAME) {
            return source.unit().isEmpty() ? List.of() : imports(word);
        }
        if (code == Code.MISSING_MODULE) {
            return List.of(newModule(word));
        }
        for (Unit.ImportLine line : source.index().imports()) {
            for (Unit.Item item : line.items()) {
                if (item.name().span().start() == span.start()) {
                    return forImport(code, line, item).stream().toList();
                }
            }
        }
        return List.of();
    }

    /** An import that lacks its type fails where it is used, with a note that leads back to it. */
    private List<QuickFix> typeBareImport(Diagnostic.Note note) {
        Place place = note.place();
        if (place == null || !BARE_IMPORT_NOTES.contains(note.message().key())) {
            return List.of();
        }
        int start = source.text().span(place).start();
        return source.index().imports().stream()
                .flatMap(line -> line.items().stream()
                        .filter(item -> item.name().span().start() == start)
                        .filter(item -> names.offerOf(
                                        line.module().text(), item.name().text())
                                .filter(offer ->
                                        !givesInteger(offer.declaration().type()))
                                .isPresent())
                        .flatMap(item -> forImport(Code.TYPE_MISMATCH, line, item).stream()))
                .toList();
    }

    /** That is what a bare import is taken for, so spelling it out would mend nothing. */
    private static boolean givesInteger(Type type) {
        Type value = type instanceof Type.Routine routine ? routine.result() : type;
        return value != null && value.resolved() == Type.Basic.INTEGER;
    }

    private Optional<QuickFix> forImport(Code code, Unit.ImportLine line, Unit.Item item) {
        String module = line.module().text();
        String name = item.name().text();
        InterfaceEdits edits = new InterfaceEdits(source);
        return switch (code) {
            case NOT_EXPORTED ->
                export(module, name)
                        .map(edit -> QuickFix.of(Message.of("assist.fix.export", name, module), List.of(edit)));
            case MISSING_SYMBOL -> respell(module, name);
            case TYPE_MISMATCH, KIND_MISMATCH ->
                names.offerOf(module, name)
                        .map(ProjectNames.Offer::declaration)
                        .filter(offer -> offer.type() != Type.Basic.UNKNOWN)
                        .map(offer -> QuickFix.of(
                                Message.of("assist.fix.update", shown(offer.toString())),
                                edits.replaceImport(item, offer)));
            case UNUSED_IMPORT ->
                Optional.of(QuickFix.of(
                        Message.of("assist.fix.remove-import", name), List.of(edits.removeImport(line, item))));
            default -> Optional.empty();
        };
    }

    /** From each unit that defines the name; one that keeps it private is made to export it. */
    private List<QuickFix> imports(String name) {
        List<QuickFix> fixes = new ArrayList<>();
        names.unitsFor(source).stream()
                .flatMap(unit -> names.offerOf(unit, name).stream())
                .sorted(Comparator.comparing(offer -> !offer.isExported()))
                .limit(8)
                .forEach(offer -> {
                    List<Replacement> edits = new InterfaceEdits(source).addImport(offer.unit(), offer.declaration());
                    if (offer.isExported()) {
                        fixes.add(QuickFix.of(Message.of("assist.fix.import", name, offer.unit()), edits));
                    } else {
                        export(offer.unit(), offer.declaration().name())
                                .ifPresent(export -> fixes.add(QuickFix.of(
                                        Message.of("assist.fix.export-and-import", name, offer.unit()),
                                        Stream.concat(edits.stream(), Stream.of(export))
                                                .toList())));
                    }
                });
        return fixes;
    }

    private Optional<Replacement> export(String module, String name) {
        return names.fileOf(module).flatMap(Source::of).map(owner -> new InterfaceEdits(owner).addExport(name));
    }

    /** In the import, and wherever this file has copied the slip. */
    private Optional<QuickFix> respell(String module, String name) {
        List<String> exports = names.offersOf(module).stream()
                .filter(ProjectNames.Offer::isExported)
                .map(offer -> offer.declaration().name())
                .toList();
        return Names.nearest(name, exports)
                .flatMap(right -> source.nameFor(module, name)
                        .map(wrong -> QuickFix.of(
                                Message.of("assist.fix.replace", name, right),
                                source.spansOf(wrong).stream()
                                        .map(use -> source.at(use).replacedBy(right))
                                        .toList())));
    }

    /** With all that this file imports from it, so that the link goes through. */
    private QuickFix newModule(String module) {
        List<Declaration> wanted = source.index().definitions().stream()
                .filter(name -> name.module() != null && Names.same(source.ownerOf(name), module))
                .map(Definition::declaration)
                .toList();
        StringBuilder text = new StringBuilder("module " + module + ";\n");
        text.append(wanted.stream().map(Declaration::name).collect(Collectors.joining(", ", "export : ", ";\n")));
        List<String> types = wanted.stream()
                .flatMap(name -> TypePrinter.spelledOut(name.type()).definitions().stream())
                .distinct()
                .toList();
        if (!types.isEmpty()) {
            text.append("type ").append(String.join(";\n  ", types)).append(";\n");
        }
        wanted.stream()
                .sorted(Comparator.comparing(name -> name.type() instanceof Type.Routine))
                .forEach(name -> text.append(stubOf(name)));
        Path path = file.path().resolveSibling(module + ".pp");
        return new QuickFix(
                Message.of("assist.fix.create", module),
                List.of(),
                Optional.of(new QuickFix.NewFile(path, text.toString())));
    }

    private static String stubOf(Declaration name) {
        if (!(name.type() instanceof Type.Routine routine)) {
            return (name.kind() == SymbolKind.VARIABLE ? Signatures.typedImportOf(name) : "var " + name.name()) + ";\n";
        }
        String heading = "\n" + Signatures.typedImportOf(name) + ";\n";
        Type result = routine.result();
        // Running it then faults on the variable, which says that the function is still to be written.
        return result == null
                ? heading + "begin\nend;\n"
                : heading + "var answer: " + TypePrinter.spelledOut(result).text() + ";\nbegin\n  " + name.name()
                        + " := answer\nend;\n";
    }
}
