package pp10.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pp10.compiler.check.Definition;
import pp10.compiler.syntax.Unit;
import pp10.object.Declaration;
import pp10.object.ObjectUnit;
import pp10.object.UnitHeader;
import pp10.object.UnitKind;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.source.Names;
import pp10.source.Place;
import pp10.source.Span;

/**
 * Follows names from file to file. Unlike the compiler, it reads the whole project; and it goes by what each file
 * declares, not by its object, so that it works while files are broken. One thread at a time may use it.
 */
public final class ProjectNames {
    private final Build build;
    private final Map<String, BuiltFile> units = new LinkedHashMap<>();

    /** A top-level name of a unit, as other units see it. */
    public record Offer(String unit, Declaration declaration, boolean isExported) {}

    public ProjectNames(Build build) {
        this.build = build;
        // In a folder of several programs, many may have the same name: the one being built comes first.
        Stream.of(
                        build.reached().stream(),
                        build.files().stream().filter(file -> file.kind().isUnitText()),
                        build.files().stream())
                .flatMap(files -> files)
                .forEach(file -> Stream.concat(
                                Stream.ofNullable(file.header()).map(UnitHeader::name),
                                file.units().stream().map(ObjectUnit::name))
                        .filter(name -> !name.isEmpty())
                        .forEach(name -> units.putIfAbsent(Names.key(name), file)));
    }

    public Optional<Target> targetAt(BuiltFile file, int offset) {
        return Source.of(file)
                .flatMap(source -> source.index()
                        .definitionAt(offset)
                        .map(name -> targetOf(file, source, name))
                        .or(() -> unitNameAt(file, source, offset)));
    }

    /** Where to go for its definition. A built-in has none, nor has an import that nothing offers. */
    public Optional<Place> definitionOf(Target target) {
        if (target instanceof Target.Local local) {
            return Optional.of(local.definition())
                    .filter(name -> !name.isPredeclared())
                    .map(name -> local.source().at(name.span()).place());
        }
        return ownerOf(target)
                .flatMap(owner -> owner.compilation() == null
                        ? Optional.of(Place.ofFile(owner.name()))
                        : Source.of(owner)
                                .flatMap(source -> declarationIn(source, target))
                                .map(Occurrence::place));
    }

    /** Everywhere that it is written, its declaration and its imports included, file by file. */
    public List<Occurrence> usesOf(Target target) {
        if (target instanceof Target.Local local) {
            return local.source().spansOf(local.definition()).stream()
                    .map(local.source()::at)
                    .toList();
        }
        List<Occurrence> uses = new ArrayList<>();
        for (Source source : sourcesThatKnow(target)) {
            if (target instanceof Target.Shared shared) {
                source.nameFor(shared.unit(), shared.name())
                        .ifPresent(name -> source.spansOf(name).forEach(span -> uses.add(source.at(span))));
            } else {
                source.unitName()
                        .filter(span -> Names.same(source.unit(), target.name()))
                        .map(source::at)
                        .ifPresent(uses::add);
                source.importsFrom(target.name())
                        .forEach(line -> uses.add(source.at(line.module().span())));
            }
        }
        return uses;
    }

    public Optional<BuiltFile> fileOf(String unit) {
        return Optional.ofNullable(units.get(Names.key(unit)));
    }

    /** The units that a file could import from: the modules, and the program if the file is a module of it. */
    List<String> unitsFor(Source importer) {
        UnitHeader header = importer.compilation().header();
        boolean isProgram = header != null && header.kind() == UnitKind.PROGRAM;
        List<String> names = new ArrayList<>();
        units.forEach((key, file) -> {
            UnitHeader other = file.header();
            boolean isOtherProgram = other != null && other.kind() == UnitKind.PROGRAM && Names.same(other.name(), key);
            if (!Names.same(key, importer.unit())
                    && (!isOtherProgram || (!isProgram && build.reached().contains(file)))) {
                names.add(objectOf(key).map(ObjectUnit::name).orElse(other == null ? key : other.name()));
            }
        });
        return names;
    }

    /** What a unit defines at its top level, exported or not. */
    List<Offer> offersOf(String unit) {
        Optional<Stream<Offer>> compiled = objectOf(unit)
                .map(object -> object.info().symbols().stream()
                        .map(symbol -> new Offer(object.name(), symbol.declaration(), symbol.exported())));
        return compiled.or(() -> fileOf(unit)
                        .flatMap(Source::of)
                        .map(source -> source.symbols().stream()
                                .map(name -> new Offer(source.unit(), name.declaration(), name.isExported()))))
                .orElse(Stream.of())
                .toList();
    }

    Optional<Offer> offerOf(String unit, String name) {
        return offersOf(unit).stream()
                .filter(offer -> Names.same(offer.declaration().name(), name))
                .findFirst();
    }

    Build build() {
        return build;
    }

    static Optional<BuiltFile> ownerOf(Target target) {
        if (target instanceof Target.Shared shared) {
            return shared.owner();
        }
        return target instanceof Target.UnitName unit ? unit.owner() : Optional.empty();
    }

    static String unitOf(Target target) {
        return target instanceof Target.Shared shared ? shared.unit() : target.name();
    }

    /** The file that defines it, then those whose imports would be filled from that file. */
    private List<Source> sourcesThatKnow(Target target) {
        String unit = unitOf(target);
        Optional<BuiltFile> owner = ownerOf(target);
        Stream<BuiltFile> importers = build.files().stream()
                .filter(file -> owner.equals(fileOf(unit)) && !owner.equals(Optional.of(file)))
                .filter(file -> file.importedModules().stream().anyMatch(module -> Names.same(module, unit)));
        return Stream.concat(owner.stream(), importers)
                .flatMap(file -> Source.of(file).stream())
                .toList();
    }

    private Target targetOf(BuiltFile file, Source source, Definition name) {
        if (!Source.isShareable(name)) {
            return new Target.Local(source, name);
        }
        String unit = source.ownerOf(name);
        return new Target.Shared(unit, name.name(), name.module() == null ? Optional.of(file) : fileOf(unit));
    }

    private Optional<Target> unitNameAt(BuiltFile file, Source source, int offset) {
        if (source.unitName().filter(span -> span.touches(offset)).isPresent()) {
            return Optional.of(new Target.UnitName(source.unit(), Optional.of(file)));
        }
        return source.index().imports().stream()
                .map(Unit.ImportLine::module)
                .filter(module -> !module.isMissing() && module.span().touches(offset))
                .findFirst()
                .map(module -> new Target.UnitName(module.text(), fileOf(module.text())));
    }

    private static Optional<Occurrence> declarationIn(Source source, Target target) {
        Optional<Span> span = target instanceof Target.Shared shared
                ? source.nameFor(shared.unit(), shared.name()).map(Definition::span)
                : source.unitName();
        return span.map(source::at);
    }

    private Optional<ObjectUnit> objectOf(String unit) {
        return fileOf(unit).stream()
                .flatMap(file -> file.units().stream())
                .filter(object -> Names.same(object.name(), unit))
                .findFirst();
    }
}
