package pp10.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.linker.Bystanders;
import pp10.linker.LinkInput;
import pp10.linker.UnitChecks;
import pp10.object.ObjectUnit;
import pp10.object.UnitHeader;
import pp10.object.UnitKind;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Diagnostic.Note;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.Place;

/** Knows which file of a folder offers which unit, without compiling any source. A source wins over an object. */
final class Catalogue implements Bystanders {
    private static final int MAX_SUSPECTS = 5;

    /** A unit that a file was seen to hold, as an object records it. */
    private record Origin(String fileName, UnitKind kind) {}

    private final List<InputFile> files;
    private final List<String> unreadable;
    private final Function<Path, InputFile> reader;
    private final Function<InputFile, BuiltFile> builder;
    private final Map<String, List<Path>> pathsByStem;
    private final Map<String, List<InputFile>> sources = new HashMap<>();
    private final Map<String, List<InputFile>> objects = new HashMap<>();

    /** Files too broken to say which unit they hold. Each is taken to hold the unit that it is named after. */
    private final Map<String, List<InputFile>> nameless = new LinkedHashMap<>();

    private final Set<Origin> origins = new HashSet<>();
    private final List<InputFile> programs = new ArrayList<>();
    private final Set<Path> programSources = new HashSet<>();
    private final List<InputFile> libraries = new ArrayList<>();
    private final Set<String> unitNames = new TreeSet<>();
    private @Nullable BuriedUnits buried;

    /** {@code paths} has the {@code files}, and also those that do not look like sources but may be broken ones. */
    Catalogue(
            List<InputFile> files,
            List<Path> paths,
            List<String> unreadable,
            Function<Path, InputFile> reader,
            Function<InputFile, BuiltFile> builder) {
        this.files = files;
        this.unreadable = unreadable;
        this.reader = reader;
        this.builder = builder;
        pathsByStem = paths.stream().collect(Collectors.groupingBy(path -> Names.key(FileNames.stem(path))));
        Set<Path> sourceStems = new HashSet<>();
        for (InputFile file : files) {
            if (file.kind().isUnitText()) {
                addSource(file);
                sourceStems.add(stemOf(file));
            } else if (file.kind().isLibrary()) {
                libraries.add(file);
            }
        }
        for (InputFile file : files) {
            if (file.kind() == FileKind.OBJECT && !sourceStems.contains(stemOf(file))) {
                addObject(file);
            }
        }
    }

    /** The files that offer a module: one, unless it is missing or is there twice. */
    List<InputFile> offering(String module) {
        String key = Names.key(module);
        List<InputFile> offers =
                sources.getOrDefault(key, nameless.getOrDefault(key, objects.getOrDefault(key, List.of())));
        // Another program in the folder is no part of this one, whatever it is called.
        return withoutProse(offers.stream()
                .filter(file -> !programSources.contains(file.path()))
                .toList());
    }

    /** The program; or, if there is none, the broken files, one of which may be meant as one. */
    List<InputFile> programs() throws DiagnosticException {
        List<InputFile> found = withoutProse(programs);
        if (found.size() > 1) {
            // Until one is chosen, the errors in any of them are beside the point.
            throw new DiagnosticException(
                    UnitChecks.severalPrograms(found, file -> Place.ofFile(file.name()), this::unitName));
        }
        if (found.isEmpty() && nameless.isEmpty()) {
            throw new DiagnosticException(noProgram());
        }
        return found.isEmpty() ? namelessFiles().distinct().toList() : found;
    }

    /** Says what the files that are here were taken for. */
    private Diagnostic noProgram() {
        Stream<Note> modules = files.stream()
                .filter(file -> file.kind().isUnitText())
                .map(file -> new Note(Place.ofFile(file.name()), Message.of("link.is-a-module", nameInHeader(file))));
        Stream<Note> others = pathsByStem.values().stream()
                .flatMap(List::stream)
                .sorted()
                .map(reader)
                .filter(file -> file.kind().isLinked()
                        || (file.kind().isUnitText() && nameInHeader(file).isEmpty()))
                .limit(MAX_SUSPECTS)
                .map(file -> new Note(
                        Place.ofFile(file.name()),
                        Message.of(file.kind().isLinked() ? "project.run-it-alone" : "project.no-header")));

        return Diagnostic.of(Code.NO_PROGRAM, null, Message.of("link.no-program"))
                .withNotes(buriedUnits().program().map(place -> new Note(place, Message.of("link.buried"))).stream()
                        .toList())
                .withNotes(Stream.concat(modules, others).toList())
                .withNotes(blindSpots());
    }

    List<InputFile> libraries() {
        return libraries;
    }

    @Override
    public List<String> unitNames() {
        return List.copyOf(unitNames);
    }

    @Override
    public List<LinkInput> units() {
        return files.stream()
                .filter(file -> !programSources.contains(file.path()))
                .flatMap(file -> builder.apply(file).linkInputs().stream())
                .filter(unit -> !unit.unit().isProgram())
                .toList();
    }

    @Override
    public List<String> suspects(String module) {
        Stream<InputFile> namesakes = pathsByStem.getOrDefault(Names.key(module), List.of()).stream()
                .map(reader)
                .filter(file -> file.kind().isUnitText() && !programSources.contains(file.path()))
                .filter(file -> !Names.same(nameInHeader(file), module));
        return Stream.concat(namesakes, namelessFiles())
                .map(InputFile::name)
                .distinct()
                .limit(MAX_SUSPECTS)
                .toList();
    }

    @Override
    public List<Note> blindSpots() {
        return unreadable.stream()
                .limit(MAX_SUSPECTS)
                .map(folder -> new Note(Place.ofFile(folder + "/"), Message.of("project.unreadable-folder")))
                .toList();
    }

    @Override
    public Optional<Place> buried(String module) {
        return buriedUnits().module(module);
    }

    private BuriedUnits buriedUnits() {
        if (buried == null) {
            buried = new BuriedUnits(files);
        }
        return buried;
    }

    /** Notes that start with "Program to add..." open like a unit, but they are no rival to a real one. */
    private static List<InputFile> withoutProse(List<InputFile> rivals) {
        if (rivals.size() < 2) {
            return rivals;
        }
        List<InputFile> real = rivals.stream().filter(file -> !isProse(file)).toList();
        return real.isEmpty() ? rivals : real;
    }

    private static boolean isProse(InputFile file) {
        if (file.kind() != FileKind.SOURCE || !FileNames.isPerhapsSource(file.path())) {
            return false;
        }
        String header = "(?i)(program|module)\\s+" + Pattern.quote(nameInHeader(file)) + "\\s*[;(]";
        return !Pattern.compile(header).matcher(file.text().text()).find();
    }

    private Stream<InputFile> namelessFiles() {
        return nameless.values().stream().flatMap(List::stream);
    }

    /** The files with this stem that could be sources, but name no unit. */
    private Stream<InputFile> headlessFiles(String stem) {
        return pathsByStem.getOrDefault(Names.key(stem), List.of()).stream()
                .map(reader)
                .filter(file -> file.kind().isUnitText() && nameInHeader(file).isEmpty());
    }

    private static String nameInHeader(InputFile file) {
        return BuiltFile.headerOf(file).map(UnitHeader::name).orElse("");
    }

    private String unitName(InputFile file) {
        return BuiltFile.headerOf(file)
                .or(() -> Optional.ofNullable(builder.apply(file).header()))
                .map(UnitHeader::name)
                .orElse("");
    }

    private void addSource(InputFile file) {
        UnitHeader header = BuiltFile.headerOf(file).orElse(null);
        if (header == null || header.name().isEmpty()) {
            add(nameless, FileNames.stem(file.path()), file);
            return;
        }
        add(sources, header.name(), file);
        origins.add(new Origin(FileNames.name(file.path()), header.kind()));
        if (header.kind() == UnitKind.PROGRAM) {
            programs.add(file);
            programSources.add(file.path());
        }
    }

    private void addObject(InputFile file) {
        BuiltFile built = builder.apply(file);
        if (built.hasErrors()) {
            add(objects, FileNames.stem(file.path()), file);
        }
        for (ObjectUnit unit : built.units()) {
            String source = unit.info().debug().source();
            // The file that it was compiled from wins even if the unit there has been given another name.
            if (sources.containsKey(Names.key(unit.name()))
                    || origins.contains(new Origin(source, unit.info().kind()))) {
                continue;
            }
            Optional<InputFile> brokenSource = headlessFiles(FileNames.stem(source))
                    .filter(other -> FileNames.name(other.path()).equals(source))
                    .findFirst();
            if (brokenSource.isPresent()) {
                add(nameless, unit.name(), brokenSource.get());
            } else {
                add(objects, unit.name(), file);
                if (unit.isProgram()) {
                    programs.add(file);
                }
            }
        }
    }

    private void add(Map<String, List<InputFile>> offers, String unit, InputFile file) {
        offers.computeIfAbsent(Names.key(unit), key -> new ArrayList<>()).add(file);
        unitNames.add(unit);
    }

    private static Path stemOf(InputFile file) {
        return file.path().resolveSibling(FileNames.stem(file.path()));
    }
}
