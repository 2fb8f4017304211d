package pp10.object;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pp10.object.type.NamedType;
import pp10.source.Names;

/**
 * What linking leaves unchanged in a unit, so that objects and executables both hold it.
 *
 * @param types the named types, each after those that it uses outside a pointer
 * @param symbols exported and private, in the order of their declaration
 * @param routines where each routine starts and ends, in the order of the code
 */
public record UnitInfo(
        String name,
        UnitKind kind,
        int codeSize,
        int dataSize,
        List<NamedType> types,
        List<Symbol> symbols,
        List<CodeRange> routines,
        List<DataWord> initialData,
        DebugData debug) {

    public UnitInfo {
        types = List.copyOf(types);
        symbols = List.copyOf(symbols);
        routines = List.copyOf(routines);
        initialData = List.copyOf(initialData);
    }

    public int size(Segment segment) {
        return segment == Segment.CODE ? codeSize : dataSize;
    }

    /** The offsets of a source line's instructions, in order. They need not be in a row: a loop has code at both ends. */
    public IntStream instructionsOf(int line) {
        List<DebugData.Line> lines = debug.lines();
        return IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).line() == line)
                .flatMap(i -> IntStream.range(
                        lines.get(i).instruction(),
                        i + 1 < lines.size() ? lines.get(i + 1).instruction() : codeSize));
    }

    public Optional<Symbol> symbolNamed(String wanted) {
        return symbols.stream()
                .filter(symbol -> Names.same(symbol.name(), wanted))
                .findFirst();
    }

    /** The variable that covers a data offset, or the routine that starts at a code offset. */
    public Optional<Symbol> symbolAt(Segment segment, long offset) {
        for (Symbol symbol : symbols) {
            int size = segment == Segment.DATA ? symbol.declaration().type().size() : 1;
            if (symbol.segment() == segment && symbol.offset() <= offset && offset < symbol.offset() + size) {
                return Optional.of(symbol);
            }
        }
        return Optional.empty();
    }
}
