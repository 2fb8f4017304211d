package pp10.debugger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import pp10.debugger.breakpoints.Breakpoint;
import pp10.debugger.breakpoints.CompiledText;
import pp10.debugger.breakpoints.TextVersion;
import pp10.debugger.memory.CodeNames;
import pp10.debugger.watch.Watch;
import pp10.loader.Image;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.source.Names;
import pp10.source.Place;

/** What a run runs: an image, with the build that it came from. Later edits change neither. */
public final class Program {
    private final Image image;
    private final Build build;
    private final CodeMap code;
    private final Map<String, PlacedUnit> unitsByFile = new LinkedHashMap<>();
    private final Map<String, BuiltFile> filesByUnit = new HashMap<>();
    private final Map<String, CompiledText> texts = new HashMap<>();

    public Program(Image image, Build build) {
        this.image = image;
        this.build = build;
        code = new CodeMap(image);
        Map<String, BuiltFile> sources = new HashMap<>();
        build.reached().forEach(file -> CompiledText.unitOf(file).ifPresent(unit -> sources.put(unit.name(), file)));
        for (PlacedUnit unit : CodeNames.units(image)) {
            BuiltFile file = sources.get(unit.info().name());
            if (file != null && !unit.info().debug().lines().isEmpty()) {
                unitsByFile.put(file.name(), unit);
                filesByUnit.put(unit.info().name(), file);
                texts.put(
                        file.name(),
                        new CompiledText(new TextVersion(file.text().text()), unit.info()));
            }
        }
    }

    public Image image() {
        return image;
    }

    public Build build() {
        return build;
    }

    CodeMap code() {
        return code;
    }

    /** The names of the sources that the run can show, in link order. */
    public List<String> files() {
        return List.copyOf(unitsByFile.keySet());
    }

    /** Empty for a unit that came as an object, or whose lines were stripped. */
    public Optional<BuiltFile> sourceOf(PlacedUnit unit) {
        return Optional.ofNullable(filesByUnit.get(unit.info().name()));
    }

    public Optional<PlacedUnit> unitOf(String file) {
        return Optional.ofNullable(unitsByFile.get(file));
    }

    public Optional<PlacedUnit> unitNamed(String name) {
        return CodeNames.units(image).stream()
                .filter(unit -> Names.same(unit.info().name(), name))
                .findFirst();
    }

    public Optional<CompiledText> compiled(String file) {
        return Optional.ofNullable(texts.get(file));
    }

    /** The line of an instruction, if the debug data has it. */
    public Optional<Place> placeOf(int address) {
        return image.placeOf(address, this::fileOf);
    }

    /** The name of a unit's source, as diagnostics give it. */
    public String fileOf(PlacedUnit unit) {
        return sourceOf(unit).map(BuiltFile::name).orElseGet(() -> build.sourceName(unit));
    }

    /** The code addresses at which a breakpoint stops this program. */
    public IntStream addressesOf(Breakpoint breakpoint) {
        if (breakpoint.line() == 0) {
            Optional<Integer> base = breakpoint.file().isEmpty()
                    ? Optional.of(image.codeStart())
                    : unitNamed(breakpoint.file())
                            .filter(unit ->
                                    breakpoint.instruction() < unit.info().codeSize())
                            .map(PlacedUnit::codeBase);
            return base.stream()
                    .mapToInt(first -> first + breakpoint.instruction())
                    .filter(image::holdsCode);
        }
        PlacedUnit unit = unitsByFile.get(breakpoint.file());
        CompiledText text = texts.get(breakpoint.file());
        if (unit == null || text == null) {
            return IntStream.empty();
        }
        IntStream addresses = text.stopLine(breakpoint).stream()
                .flatMap(line -> Arrays.stream(text.instructionsOf(line)))
                .map(offset -> unit.codeBase() + offset);
        // If its line has become shorter, a breakpoint on an instruction goes to the last one.
        return breakpoint.isOnLine()
                ? addresses.filter(code::startsLine)
                : addresses.limit(breakpoint.instruction() + 1L).max().stream();
    }

    /** A breakpoint on one instruction. Where there is a source it is tied to its line, so that it survives edits. */
    public Breakpoint breakpointAt(int address) {
        PlacedUnit unit = CodeNames.unitAt(image, Segment.CODE, address).orElse(null);
        if (unit == null) {
            return new Breakpoint("", new TextVersion(""), 0, address - image.codeStart(), "");
        }
        int offset = address - unit.codeBase();
        int line = unit.lineAt(address);
        CompiledText text =
                sourceOf(unit).flatMap(file -> compiled(file.name())).orElse(null);
        if (text == null || line == 0) {
            return new Breakpoint(unit.info().name(), new TextVersion(""), 0, offset, "");
        }
        return new Breakpoint(
                fileOf(unit), text.text(), line, Arrays.binarySearch(text.instructionsOf(line), offset), "");
    }

    /** Arms some breakpoints and watchpoints for this program. */
    public Traps traps(List<Breakpoint> breakpoints, List<Traps.Watchpoint> watchpoints) {
        Map<Integer, List<Watch>> conditions = new HashMap<>();
        for (Breakpoint breakpoint : breakpoints) {
            Watch condition = new Watch(breakpoint.condition(), build);
            addressesOf(breakpoint)
                    .forEach(address -> conditions
                            .computeIfAbsent(address, unused -> new ArrayList<>())
                            .add(condition));
        }
        return new Traps(conditions, watchpoints);
    }
}
