package pp10.analysis.graph;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.object.Symbol;
import pp10.object.UnitInfo;
import pp10.object.type.Type;

/** Finds the top-level name at a linked address, without a walk through its unit's symbols. */
final class SymbolIndex {
    /** A symbol, which covers {@code size} addresses from {@code address} on. */
    record Entry(String unit, Symbol symbol, long address, long size) {}

    private final TreeMap<Long, Entry> code = new TreeMap<>();
    private final TreeMap<Long, Entry> data = new TreeMap<>();

    SymbolIndex(Executable program) {
        for (PlacedUnit unit : program.units()) {
            UnitInfo info = unit.info();
            TreeSet<Integer> starts = new TreeSet<>();
            info.symbols().stream()
                    .filter(symbol -> symbol.segment() == Segment.DATA)
                    .forEach(symbol -> starts.add(symbol.offset()));
            for (Symbol symbol : info.symbols()) {
                Type type = symbol.declaration().type();
                long size = type.size();
                // A label in assembly has no type: it covers the cells up to the next, unless that one was stripped.
                if (symbol.segment() == Segment.DATA
                        && type == Type.Basic.UNKNOWN
                        && symbol.position().isKnown()) {
                    size = (long) Objects.requireNonNullElse(starts.higher(symbol.offset()), info.dataSize())
                            - symbol.offset();
                }
                long address = unit.address(symbol);
                entries(symbol.segment()).putIfAbsent(address, new Entry(info.name(), symbol, address, size));
            }
        }
    }

    Optional<Entry> at(Segment segment, long address) {
        return Optional.ofNullable(entries(segment).floorEntry(address))
                .map(Map.Entry::getValue)
                .filter(entry -> address - entry.address() < entry.size());
    }

    Optional<String> nameAt(Segment segment, long address) {
        return at(segment, address).map(entry -> entry.symbol().name());
    }

    private NavigableMap<Long, Entry> entries(Segment segment) {
        return segment == Segment.CODE ? code : data;
    }
}
