package pp10.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pp10.compiler.Compilation;
import pp10.compiler.Compiler;
import pp10.compiler.NameIndex;
import pp10.compiler.check.Definition;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.object.type.Type;
import pp10.object.type.Types;
import pp10.project.BuiltFile;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.SourceText;
import pp10.source.Span;

/**
 * Gives a name a new spelling everywhere. It then compiles the result, and refuses unless every name in it still means
 * what it meant.
 *
 * @param edits none if it is refused
 */
public record Rename(List<Replacement> edits, Optional<Message> refusal) {
    /** Why this name cannot be renamed, whatever the new spelling; if there is a reason. */
    public static Optional<Message> check(Target target, ProjectNames names) {
        if (target instanceof Target.Local local) {
            return local.definition().isPredeclared()
                    ? Optional.of(Message.of("assist.rename.built-in", target.name()))
                    : Optional.empty();
        }
        Stream<BuiltFile> importers = names.build().files().stream()
                .filter(file ->
                        file.kind().isUnitText() || names.build().reached().contains(file))
                .filter(file -> file.units().stream()
                        .flatMap(unit -> unit.imports().stream())
                        .anyMatch(used -> Names.same(used.module(), ProjectNames.unitOf(target))
                                && (target instanceof Target.UnitName || Names.same(used.name(), target.name()))));
        return Stream.concat(ProjectNames.ownerOf(target).stream(), importers)
                .filter(file -> file.compilation() == null)
                .findFirst()
                .map(file -> Message.of("assist.rename.not-source", target.name(), file.name()));
    }

    public static Rename of(Target target, String spelling, ProjectNames names) {
        Optional<Message> refusal = check(target, names).or(() -> Identifiers.check(spelling));
        if (target instanceof Target.UnitName unit && unit.owner().isPresent() && !Names.same(spelling, unit.name())) {
            refusal = refusal.or(() -> names.fileOf(spelling).map(file -> clash(spelling, file.name())));
        }
        Map<SourceText, Set<Span>> spans = new LinkedHashMap<>();
        Stream.concat(names.usesOf(target).stream(), sharedFields(target, names).stream())
                .forEach(use -> spans.computeIfAbsent(use.source(), text -> new HashSet<>())
                        .add(use.span()));
        List<Replacement> edits = new ArrayList<>();
        for (Map.Entry<SourceText, Set<Span>> file : spans.entrySet()) {
            Source source =
                    names.build().file(file.getKey().name()).flatMap(Source::of).orElseThrow();
            List<Span> all = Stream.concat(file.getValue().stream(), strays(source, file.getValue(), target))
                    .sorted(Comparator.comparingInt(Span::start))
                    .toList();
            if (refusal.isEmpty() && !keepsMeaning(source, all, spelling)) {
                refusal = Optional.of(clash(spelling, source.text().name()));
            }
            all.forEach(span -> edits.add(source.at(span).replacedBy(spelling)));
        }
        return new Rename(refusal.isPresent() ? List.of() : edits, refusal);
    }

    private static Message clash(String spelling, String file) {
        return Message.of("assist.rename.clash", spelling, file);
    }

    /** The linker compares the names of fields, so one that crosses between files must change in all of them. */
    private static List<Occurrence> sharedFields(Target target, ProjectNames names) {
        if (!(target instanceof Target.Local local)
                || local.definition().kind() != Definition.Kind.FIELD
                || !sharesField(local.source(), target.name())) {
            return List.of();
        }
        return names.build().files().stream()
                .flatMap(file -> Source.of(file).stream())
                .filter(source -> sharesField(source, target.name()))
                .flatMap(source -> source.index().definitions().stream()
                        .filter(name -> name.kind() == Definition.Kind.FIELD && Names.same(name.name(), target.name()))
                        .flatMap(field -> source.spansOf(field).stream().map(source::at)))
                .toList();
    }

    private static boolean sharesField(Source source, String field) {
        List<Type> shared = source.index().definitions().stream()
                .filter(name -> name.isExported() || name.module() != null)
                .map(Definition::type)
                .toList();
        return Types.reachedFrom(shared).stream()
                .anyMatch(type ->
                        type instanceof Type.Rec record && record.field(field).isPresent());
    }

    /** The uses that the compiler never reached, because they stand in a phrase that it could not parse. */
    private static Stream<Span> strays(Source source, Set<Span> known, Target target) {
        if (source.compilation().object() != null || target instanceof Target.UnitName) {
            return Stream.of();
        }
        NameIndex index = source.index();
        Set<Span> understood = new HashSet<>();
        index.references().forEach(use -> understood.add(use.span()));
        index.definitions().forEach(name -> understood.add(name.span()));
        index.imports().forEach(line -> understood.add(line.module().span()));
        String key = Names.key(target.name());
        List<Token> tokens = Source.tokens(source.text().text(), Integer.MAX_VALUE);
        return IntStream.range(1, tokens.size())
                .filter(i -> tokens.get(i).isWord(key) && tokens.get(i - 1).kind() != TokenKind.DOT)
                .mapToObj(i -> tokens.get(i).span())
                .filter(span -> !understood.contains(span)
                        && span.start() > index.header().end())
                .filter(span -> index.visibleAt(span.start()).stream().anyMatch(name -> known.contains(name.span())));
    }

    private static boolean keepsMeaning(Source source, List<Span> spans, String spelling) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Span span : spans) {
            text.append(source.text().text(), copied, span.start()).append(spelling);
            copied = span.end();
        }
        text.append(source.text().text().substring(copied));
        Compilation before = source.compilation();
        Compilation after = Compiler.compile(new SourceText(source.text().name(), text.toString()));
        return bindings(before.index()).equals(bindings(after.index())) && errors(after) <= errors(before);
    }

    /** For each use in turn, the number of its declaration; or the name, if it is built in. */
    private static List<String> bindings(NameIndex index) {
        Map<Definition, String> numbers = new HashMap<>();
        index.definitions().forEach(name -> numbers.put(name, String.valueOf(numbers.size())));
        return index.references().stream()
                .map(use ->
                        numbers.getOrDefault(use.definition(), use.definition().key()))
                .toList();
    }

    private static long errors(Compilation compilation) {
        return compilation.diagnostics().stream().filter(Diagnostic::isError).count();
    }
}
