package pp10.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pp10.linker.Library;
import pp10.linker.LinkInput;
import pp10.source.Names;

/** Follows the imports from a program, breadth first, which is also the order that the units are linked in. */
final class Reach {
    private final Catalogue catalogue;
    private final Function<InputFile, BuiltFile> builder;
    private final Map<Path, BuiltFile> files = new LinkedHashMap<>();
    private final List<LinkInput> units = new ArrayList<>();
    private final List<Library> libraries = new ArrayList<>();
    private final Map<String, BuiltFile> libraryOf = new HashMap<>();
    private final Map<Path, Map<String, LinkInput>> unitsByFile = new HashMap<>();
    private final List<BuiltFile> damagedLibraries = new ArrayList<>();
    private final Set<String> asked = new HashSet<>();
    private List<String> wanted = new ArrayList<>();

    Reach(
            List<InputFile> programs,
            List<InputFile> libraryFiles,
            Catalogue catalogue,
            Function<InputFile, BuiltFile> builder) {
        this.catalogue = catalogue;
        this.builder = builder;
        libraryFiles.stream().map(builder).forEach(this::addLibrary);
        programs.stream()
                .map(builder)
                .forEach(program -> take(
                        program,
                        program.linkInputs().stream()
                                .filter(input -> input.unit().isProgram())));
        while (!wanted.isEmpty()) {
            followOneLevel();
        }
    }

    List<BuiltFile> files() {
        return List.copyOf(files.values());
    }

    /** The units that are not in libraries. The linker takes the members itself, and says why. */
    List<LinkInput> units() {
        return units;
    }

    List<Library> libraries() {
        return libraries;
    }

    private void addLibrary(BuiltFile file) {
        if (file.hasErrors()) {
            damagedLibraries.add(file);
            return;
        }
        libraries.add(Builds.library(file));
        file.units().forEach(unit -> libraryOf.putIfAbsent(Names.key(unit.name()), file));
    }

    private void followOneLevel() {
        List<String> level =
                wanted.stream().filter(module -> asked.add(Names.key(module))).toList();
        wanted = new ArrayList<>();
        // Files are compiled alone, so those of one level can be compiled side by side.
        List<List<BuiltFile>> offers = level.parallelStream()
                .map(module -> catalogue.offering(module).stream().map(builder).toList())
                .toList();
        for (int i = 0; i < level.size(); i++) {
            String module = level.get(i);
            offers.get(i).forEach(file -> take(file, moduleIn(file, module)));
            if (offers.get(i).isEmpty()) {
                followIntoLibrary(module);
            }
        }
    }

    private void followIntoLibrary(String module) {
        BuiltFile library = libraryOf.get(Names.key(module));
        if (library == null) {
            // What is missing may well be in a library that cannot be read.
            damagedLibraries.forEach(file -> files.put(file.path(), file));
            return;
        }
        files.put(library.path(), library);
        moduleIn(library, module).forEach(member -> wanted.addAll(member.unit().importedModules()));
    }

    /** A library or a partial link may hold thousands of units, so each file gets an index. */
    private Stream<LinkInput> moduleIn(BuiltFile file, String module) {
        Map<String, LinkInput> index = unitsByFile.computeIfAbsent(
                file.path(),
                path -> file.linkInputs().stream()
                        .collect(Collectors.toMap(input -> Names.key(input.name()), input -> input)));
        return Stream.ofNullable(index.get(Names.key(module)))
                .filter(input -> !input.unit().isProgram());
    }

    private void take(BuiltFile file, Stream<LinkInput> chosen) {
        files.put(file.path(), file);
        if (file.hasErrors()) {
            Stream.ofNullable(file.header()).forEach(header -> asked.add(Names.key(header.name())));
            wanted.addAll(file.importedModules());
        }
        chosen.forEach(input -> {
            units.add(input);
            asked.add(Names.key(input.name()));
            wanted.addAll(input.unit().importedModules());
        });
    }
}
