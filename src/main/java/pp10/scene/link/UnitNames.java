package pp10.scene.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import pp10.object.Segment;
import pp10.object.Symbol;
import pp10.object.UnitInfo;
import pp10.scene.Easing;

/** Finds what a unit calls an offset, in a time that does not grow with the unit. */
public final class UnitNames {
    /** A run of data cells: a variable, or cells whose names were stripped, in which case the name is empty. */
    public record Cells(int offset, int size, String name) {}

    private final List<Cells> data = new ArrayList<>();
    private final Map<Integer, String> routines = new HashMap<>();

    public UnitNames(UnitInfo unit) {
        TreeMap<Integer, Symbol> variables = new TreeMap<>();
        for (Symbol symbol : unit.symbols()) {
            if (symbol.segment() == Segment.CODE) {
                routines.putIfAbsent(symbol.offset(), symbol.name());
            } else if (symbol.offset() < unit.dataSize()) {
                variables.putIfAbsent(symbol.offset(), symbol);
            }
        }
        int next = 0;
        for (Symbol variable : variables.values()) {
            int offset = variable.offset();
            addUnnamed(next, offset);
            int limit = Objects.requireNonNullElse(variables.higherKey(offset), unit.dataSize());
            next = (int)
                    Easing.clamp(offset + (double) variable.declaration().type().size(), offset + 1, limit);
            data.add(new Cells(offset, next - offset, variable.name()));
        }
        addUnnamed(next, unit.dataSize());
    }

    /** Every cell of the unit's data, in order. */
    public List<Cells> data() {
        return data;
    }

    /** The index in {@link #data} of the run that holds an offset, or is nearest to it; -1 if there is no data. */
    public int dataRow(long offset) {
        Cells probe = new Cells((int) Easing.clamp((double) offset, 0, Integer.MAX_VALUE), 0, "");
        int found = Collections.binarySearch(data, probe, Comparator.comparingInt(Cells::offset));
        return found >= 0 ? found : -found - 2;
    }

    /** The variable that covers a data offset, or the routine that starts at a code offset; empty if there is none. */
    public String at(Segment segment, long offset) {
        if (segment == Segment.CODE) {
            return routines.getOrDefault((int) offset, "");
        }
        Cells cells = data.isEmpty() ? new Cells(0, 0, "") : data.get(dataRow(offset));
        return cells.offset() <= offset && offset < cells.offset() + cells.size() ? cells.name() : "";
    }

    private void addUnnamed(int from, int to) {
        if (from < to) {
            data.add(new Cells(from, to - from, ""));
        }
    }
}
