package pp10.project;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.linker.LinkOptions;
import pp10.linker.LinkPlan;
import pp10.object.ObjectUnit;
import pp10.object.UnitKind;
import pp10.project.ProjectFile.Setting;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.SourceText;

/**
 * A folder, built as often as it is asked to be. Only a file whose text has changed is compiled again. One thread at a
 * time may call {@link #build}.
 */
public final class Project {
    /** A file that may be anything is judged by this much of its start. */
    private static final int HEAD = 64 << 10;

    private final Path folder;
    private final Path shownFolder;
    private final boolean withSubfolders;
    private final @Nullable Charset encoding;
    private final Map<Path, BuiltFile> cache = new ConcurrentHashMap<>();

    /** A project with its subfolders, whose files are named from the folder down. */
    public Project(Path folder) {
        this(folder, Path.of(""), true, null);
    }

    /**
     * A project as the command line sees it.
     *
     * @param shownFolder what diagnostics put before a file's name
     * @param encoding overrides that of the project file
     */
    public Project(Path folder, Path shownFolder, boolean withSubfolders, @Nullable Charset encoding) {
        this.folder = folder.toAbsolutePath();
        this.shownFolder = shownFolder;
        this.withSubfolders = withSubfolders;
        this.encoding = encoding;
    }

    public Path folder() {
        return folder;
    }

    /** The name that diagnostics give a file of this project. */
    public String nameOf(Path path) {
        // On Windows, no relative path leads to another drive.
        boolean isOnOurDrive = Objects.equals(path.getRoot(), folder.getRoot());
        return FileNames.shown(isOnOurDrive ? shownFolder.resolve(folder.relativize(path)) : path);
    }

    public ProjectFile settings() throws DiagnosticException {
        return ProjectFile.of(folder, nameOf(folder.resolve(ProjectFile.NAME)));
    }

    public Build build(BuildRequest request) {
        return build(request, false);
    }

    /** Builds a submission, overlooking spare copies and badly encoded comments. */
    public Build buildLeniently(BuildRequest request) {
        return build(request, true);
    }

    private Build build(BuildRequest request, boolean isLenient) {
        Diagnostic badSettings = null;
        ProjectFile settings = ProjectFile.DEFAULT;
        try {
            Path path = folder.resolve(ProjectFile.NAME);
            String unsaved = request.unsaved().get(path);
            settings = unsaved == null ? settings() : ProjectFile.parse(new SourceText(nameOf(path), unsaved));
        } catch (DiagnosticException e) {
            badSettings = e.diagnostic();
        }
        Attempt attempt = new Attempt(request, settings, isLenient);
        try {
            Build build = attempt.run();
            // The files are still built, so that an editor can show them while the settings are mended.
            return badSettings == null ? build : Build.failed(build.files(), badSettings);
        } catch (DiagnosticException e) {
            return Build.failed(attempt.builtFiles(), badSettings == null ? e.diagnostic() : badSettings);
        }
    }

    /** One build, with the files that it has read. */
    private final class Attempt {
        private final BuildRequest request;
        private final ProjectFile settings;
        private final boolean isLenient;
        private final Map<Path, InputFile> read = new ConcurrentHashMap<>();
        private final Map<Path, BuiltFile> built = new ConcurrentHashMap<>();

        Attempt(BuildRequest request, ProjectFile settings, boolean isLenient) {
            this.isLenient = isLenient;
            this.request = request;
            this.settings = settings;
            // What is typed in the project file may change how the others are read.
            if (request.isOnlyTyped() && !request.unsaved().containsKey(folder.resolve(ProjectFile.NAME))) {
                cache.forEach((path, file) -> read.put(path, file.input()));
                read.keySet().removeAll(request.unsaved().keySet());
            }
        }

        Build run() throws DiagnosticException {
            Optional<InputFile> requested =
                    Optional.ofNullable(request.program()).map(this::read).filter(this::canStart);
            // A lone program with no imports needs nothing from its folder, which may be a large one.
            boolean alone = !request.everyFile()
                    && requested
                            .filter(file -> build(file).importedModules().isEmpty())
                            .isPresent();
            FolderScan.Found found =
                    alone ? FolderScan.Found.NOTHING : FolderScan.candidates(folder, shownName(), withSubfolders);
            List<Path> paths = found.files();
            List<InputFile> files =
                    paths.parallelStream().filter(this::belongs).map(this::read).toList();
            if (request.everyFile()) {
                files.parallelStream().forEach(this::build);
                cache.keySet().retainAll(built.keySet());
            }
            Optional<InputFile> chosen = requested.isPresent() ? requested : mainFile();
            if (chosen.isPresent() && chosen.get().kind().isLinked()) {
                BuiltFile linked = build(chosen.get());
                return Builds.ofLinked(builtFiles(), linked);
            }
            List<String> unreadable = withSubfolders
                    ? found.unreadable().stream().map(Project.this::nameOf).toList()
                    : List.of();
            List<InputFile> offered = isLenient ? Leniency.withoutSpares(files, paths, folder) : files;
            Catalogue catalogue = new Catalogue(offered, paths, unreadable, this::read, this::build);
            List<InputFile> programs = chosen.isPresent() ? List.of(chosen.get()) : programsIn(catalogue);
            List<InputFile> libraries = Stream.concat(namedLibraries().stream(), catalogue.libraries().stream())
                    .distinct()
                    .toList();
            Reach reach = new Reach(programs, libraries, catalogue, this::build);
            Build build = Builds.link(
                    builtFiles(),
                    reach.files(),
                    () -> LinkPlan.link(reach.units(), reach.libraries(), options(), catalogue));
            if (build.executable() != null && !alone) {
                checkOrder(catalogue, reach);
            }
            return build;
        }

        List<BuiltFile> builtFiles() {
            return List.copyOf(new TreeMap<>(built).values());
        }

        private List<InputFile> programsIn(Catalogue catalogue) throws DiagnosticException {
            try {
                return catalogue.programs();
            } catch (DiagnosticException e) {
                if (!e.diagnostic().notes().isEmpty()) {
                    throw e;
                }
                // No file here could even be a source, so the others are what there is to explain.
                List<Path> others = FolderScan.others(folder, shownName(), withSubfolders);
                throw new DiagnosticException(e.diagnostic().withNotes(Strays.explain(others, Project.this::nameOf)));
            }
        }

        private String shownName() {
            return shownFolder.resolve(".").normalize() + "/";
        }

        private LinkOptions options() {
            LinkOptions options = request.options();
            return options.order().isEmpty()
                    ? options.withOrder(
                            settings.order().stream().map(Setting::value).toList())
                    : options;
        }

        private boolean canStart(InputFile file) {
            BuiltFile result = build(file);
            return result.header() == null
                    || result.header().kind() == UnitKind.PROGRAM
                    || result.units().stream().anyMatch(ObjectUnit::isProgram);
        }

        private Optional<InputFile> mainFile() throws DiagnosticException {
            Setting main = settings.main();
            if (main == null) {
                return Optional.empty();
            }
            Path path = existing(main);
            if (!path.startsWith(folder.normalize())) {
                // Otherwise one submission could be graded on the work of the next.
                throw new DiagnosticException(
                        Code.BAD_PROJECT, main.place(), Message.of("project.main-outside", main.value()));
            }
            InputFile file = read(path);
            if (!canStart(file)) {
                throw new DiagnosticException(
                        Code.BAD_PROJECT, main.place(), Message.of("project.not-a-program", main.value()));
            }
            return Optional.of(file);
        }

        private List<InputFile> namedLibraries() throws DiagnosticException {
            List<InputFile> libraries = new ArrayList<>();
            for (Setting library : settings.libraries()) {
                InputFile file = read(existing(library));
                if (!file.kind().isLibrary()) {
                    throw new DiagnosticException(
                            Code.BAD_PROJECT, library.place(), Message.of("project.not-a-library", library.value()));
                }
                libraries.add(file);
            }
            return libraries;
        }

        private Path existing(Setting setting) throws DiagnosticException {
            return FileNames.resolve(folder, setting.value())
                    .filter(Files::isRegularFile)
                    .map(Path::normalize)
                    .orElseThrow(() -> new DiagnosticException(
                            Code.BAD_PROJECT, setting.place(), Message.of("project.names-no-file", setting.value())));
        }

        /** A name in the order may be of a unit that is not reached just now, but not of one that is nowhere. */
        private void checkOrder(Catalogue catalogue, Reach reach) throws DiagnosticException {
            Set<String> known = new HashSet<>();
            catalogue.unitNames().forEach(name -> known.add(Names.key(name)));
            reach.units().forEach(unit -> known.add(Names.key(unit.name())));
            reach.libraries()
                    .forEach(library -> library.members().forEach(member -> known.add(Names.key(member.name()))));
            for (Setting unit : settings.order()) {
                if (withSubfolders && !known.contains(Names.key(unit.value()))) {
                    throw new DiagnosticException(
                            Code.BAD_PROJECT, unit.place(), Message.of("project.names-no-unit", unit.value()));
                }
            }
        }

        private boolean belongs(Path path) {
            Optional<FileKind> byName = FileKind.ofName(path);
            if (byName.isPresent()) {
                return request.everyFile() || !byName.get().isLinked();
            }
            // A source stays one while its first line is being retyped.
            return cache.containsKey(path) || opensLikeAUnit(path);
        }

        private boolean opensLikeAUnit(Path path) {
            try {
                String unsaved = request.unsaved().get(path);
                String start = unsaved != null ? unsaved : new String(SafeFiles.head(path, HEAD), encoding());
                return FileKind.ofText(new SourceText("", start))
                        .filter(FileKind::isUnitText)
                        .isPresent();
            } catch (IOException e) {
                return false;
            }
        }

        private Charset encoding() {
            return encoding == null ? settings.encoding() : encoding;
        }

        private InputFile read(Path path) {
            return read.computeIfAbsent(path, key -> {
                String unsaved = request.unsaved().get(path);
                InputFile input = unsaved == null
                        ? InputFile.read(path, nameOf(path), encoding())
                        : InputFile.of(path, new SourceText(nameOf(path), unsaved));
                if (isLenient) {
                    input = Leniency.excuseComments(input);
                }
                // A copy that is dropped at once costs the collector nothing.
                BuiltFile earlier = cache.get(path);
                return earlier != null && earlier.input().sameAs(input) ? earlier.input() : input;
            });
        }

        private BuiltFile build(InputFile input) {
            BuiltFile file = built.get(input.path());
            if (file == null) {
                BuiltFile earlier = cache.get(input.path());
                file = earlier != null && earlier.input().sameAs(input)
                        ? earlier
                        : BuiltFile.of(input, request.betweenPasses());
                built.put(input.path(), file);
                cache.put(input.path(), file);
            }
            return file;
        }
    }
}
