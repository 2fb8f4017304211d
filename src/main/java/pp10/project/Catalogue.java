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
import pp10.linker.UnitChecks;
import pp10.object.ObjectUnit;
import pp10.object.UnitHeader;
import pp10.object.UnitKind;
import pp10.source.DiagnosticException;
import pp10.source.Names;
import pp10.source.Place;

/** Knows which file of a folder offers which unit, without compiling any source. A source wins over an object. */
final class Catalogue {
    private final Function<InputFile, BuiltFile> builder;
    private final Map<String, List<InputFile>> sources = new HashMap<>();
    private final Map<String, List<InputFile>> objects = new HashMap<>();

    /** Files too broken to say which unit they hold. Each is taken to hold the unit that it is named after. */
    private final Map<String, List<InputFile>> nameless = new LinkedHashMap<>();

    private final List<InputFile> programs = new ArrayList<>();
    private final List<InputFile> libraries = new ArrayList<>();
    private final Set<String> unitNames = new TreeSet<>();

    /** {@code others} opens a file that does not look like a source, by its file name, in case it is a broken one. */
    Catalogue(
            List<InputFile> files,
            Function<String, Optional<InputFile>> others,
            Function<InputFile, BuiltFile> builder) {
        this.builder = builder;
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
                addObject(file, others);
            }
        }
    }

    /** The files that offer a module: one, unless it is missing or is there twice. */
    List<InputFile> offering(String module) {
        String key = Names.key(module);
        List<InputFile> offers =
                sources.getOrDefault(key, nameless.getOrDefault(key, objects.getOrDefault(key, List.of())));
        // Another program in the folder is no part of this one, whatever it is called.
        return offers.stream()
                .filter(file -> file.kind() == FileKind.OBJECT || !programs.contains(file))
                .toList();
    }

    /** The program; or, if there is none, the broken files, one of which may be meant as one. */
    List<InputFile> programs() throws DiagnosticException {
        if (programs.size() > 1) {
            // Until one is chosen, the errors in any of them are beside the point.
            throw new DiagnosticException(
                    UnitChecks.severalPrograms(programs, file -> Place.ofFile(file.name()), this::unitName));
        }
        return programs.isEmpty()
                ? nameless.values().stream().flatMap(List::stream).distinct().toList()
                : programs;
    }

    List<InputFile> libraries() {
        return libraries;
    }

    List<String> unitNames() {
        return List.copyOf(unitNames);
    }

    private String unitName(InputFile file) {
        return BuiltFile.headerOf(file)
                .or(() -> Optional.ofNullable(builder.apply(file).header()))
                .map(UnitHeader::name)
                .orElse("");
    }

    private void addSource(InputFile file) {
        Optional<UnitHeader> header =
                BuiltFile.headerOf(file).filter(found -> !found.name().isEmpty());
        if (header.isEmpty()) {
            add(nameless, FileNames.stem(file.path()), file);
            return;
        }
        add(sources, header.get().name(), file);
        if (header.get().kind() == UnitKind.PROGRAM) {
            programs.add(file);
        }
    }

    private void addObject(InputFile file, Function<String, Optional<InputFile>> others) {
        BuiltFile built = builder.apply(file);
        if (built.hasErrors()) {
            add(objects, FileNames.stem(file.path()), file);
        }
        for (ObjectUnit unit : built.units()) {
            if (sources.containsKey(Names.key(unit.name()))) {
                continue;
            }
            Optional<InputFile> brokenSource = others.apply(unit.info().debug().source());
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
