package pp10.debugger.breakpoints;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import pp10.object.DebugData;
import pp10.object.ObjectUnit;
import pp10.object.PlacedUnit;
import pp10.object.UnitInfo;
import pp10.project.BuiltFile;
import pp10.project.FileKind;

/** A source with the line table that it compiled to. */
public record CompiledText(TextVersion text, UnitInfo unit) {
    /** The unit whose lines a file holds, if it is a source or a listing, and has no error. */
    public static Optional<UnitInfo> unitOf(BuiltFile file) {
        Stream<UnitInfo> units = file.kind() == FileKind.LISTING
                ? Stream.ofNullable(file.executable())
                        .flatMap(listing -> listing.units().stream().map(PlacedUnit::info))
                : file.units().stream().map(ObjectUnit::info);
        return units.filter(unit -> isText(file) && !unit.debug().lines().isEmpty())
                .findFirst();
    }

    static boolean isText(BuiltFile file) {
        return file.kind().isUnitText() || file.kind() == FileKind.LISTING;
    }

    /** Where a breakpoint stops: its own line, or the next that has code. Empty if there is none. */
    public OptionalInt stopLine(Breakpoint breakpoint) {
        OptionalInt own = breakpoint.lineIn(text);
        return own.isEmpty()
                ? own
                : unit.debug().lines().stream()
                        .mapToInt(DebugData.Line::line)
                        .filter(line -> line >= own.getAsInt())
                        .min();
    }

    public int[] instructionsOf(int line) {
        return unit.instructionsOf(line).toArray();
    }

    /**
     * The line on which to draw a breakpoint in some version of the file: the one where it will stop. A line that is too
     * new to have been compiled is given the benefit of the doubt.
     */
    public OptionalInt shownLine(Breakpoint breakpoint, TextVersion shownText) {
        OptionalInt own = breakpoint.lineIn(shownText);
        OptionalInt stop = stopLine(breakpoint);
        if (own.isEmpty() || stop.isEmpty() || stop.equals(breakpoint.lineIn(text))) {
            return own;
        }
        OptionalInt moved =
                breakpoint.at(breakpoint.file(), text, stop.getAsInt()).lineIn(shownText);
        return moved.isPresent() ? moved : own;
    }

    /** Whether the line is known to this version, and neither it nor any after it has code. */
    public boolean isDead(Breakpoint breakpoint) {
        return breakpoint.lineIn(text).isPresent() && stopLine(breakpoint).isEmpty();
    }
}
