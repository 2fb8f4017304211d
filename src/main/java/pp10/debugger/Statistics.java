package pp10.debugger;

import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import pp10.object.PlacedUnit;
import pp10.pcode.Opcode;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.source.TextTable;

/**
 * What a run has cost. Nothing here depends on the computer, so the same run always gives the same report.
 *
 * @param stackCells the most that were in use at once, above the globals
 * @param heapCells how far the heap has had to grow
 */
public record Statistics(Counts counts, int stackCells, int heapCells) {
    private static final int BUSIEST_LINES = 10;

    /** {@code fileOf} gives the name of a unit's source. */
    public String report(Messages messages, Function<PlacedUnit, String> fileOf) {
        long total = counts.total();
        Map<Opcode, Long> byOpcode = counts.byOpcode();
        TextTable summary = new TextTable(
                messages, "debug.stats.instructions", "debug.stats.calls", "debug.stats.stack", "debug.stats.heap");
        summary.add(total, byOpcode.getOrDefault(Opcode.CAL, 0L), stackCells, heapCells);

        TextTable opcodes =
                new TextTable(messages, "debug.stats.instruction", "debug.stats.times", "debug.stats.share");
        byOpcode.entrySet().stream()
                .sorted(Map.Entry.<Opcode, Long>comparingByValue().reversed())
                .forEach(entry -> opcodes.add(entry.getKey(), entry.getValue(), percent(entry.getValue(), total)));

        TextTable lines = new TextTable(
                messages, "debug.stats.line", "debug.stats.times", "debug.stats.instructions", "debug.stats.share");
        counts.allLines()
                .sorted(Comparator.comparingLong(Counts.OfLine::instructions).reversed())
                .limit(BUSIEST_LINES)
                .forEach(line -> lines.add(
                        Place.ofLine(fileOf.apply(line.unit()), line.line()),
                        line.times(),
                        line.instructions(),
                        percent(line.instructions(), total)));
        return summary.titled("debug.stats.run")
                + opcodes.titled("debug.stats.by-instruction")
                + lines.titled("debug.stats.busiest");
    }

    private static String percent(long part, long total) {
        return String.format(Locale.ROOT, "%5.1f %%", 100.0 * part / total);
    }
}
