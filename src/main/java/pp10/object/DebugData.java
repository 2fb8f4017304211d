package pp10.object;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pp10.source.Position;

/**
 * What ties a unit to its source. It can be stripped.
 *
 * @param source the source's file name, with no folder; empty if unknown
 * @param header where the unit's name stands
 * @param lines in the order of their instructions
 */
public record DebugData(String source, Position header, List<Line> lines, List<Scope> scopes) {
    public static final DebugData NONE = new DebugData("", Position.NONE, List.of(), List.of());

    /** The instructions from this one up to the next entry come from one line of the source. */
    public record Line(int instruction, int line) {}

    public DebugData {
        lines = List.copyOf(lines);
        scopes = List.copyOf(scopes);
    }

    /** The source line of an instruction, or 0 if it is unknown. */
    public int lineOf(int instruction) {
        int found =
                Collections.binarySearch(lines, new Line(instruction, 0), Comparator.comparingInt(Line::instruction));
        int index = found >= 0 ? found : -found - 2;
        return index < 0 ? 0 : lines.get(index).line();
    }

    /** The innermost scope that holds an instruction. There is none in the program's own body. */
    public Optional<Scope> scopeOf(int instruction) {
        for (int i = scopes.size() - 1; i >= 0; i--) {
            if (scopes.get(i).code().contains(instruction)) {
                return Optional.of(scopes.get(i));
            }
        }
        return Optional.empty();
    }

    public Optional<Scope> parentOf(Scope scope) {
        return scope.parent() == Scope.TOP ? Optional.empty() : Optional.of(scopes.get(scope.parent()));
    }

    /** The routine that holds an instruction. A sub-block is part of its routine. */
    public Optional<Scope> routineOf(int instruction) {
        Optional<Scope> scope = scopeOf(instruction);
        while (scope.isPresent() && scope.get().kind() == Scope.Kind.BLOCK) {
            scope = parentOf(scope.get());
        }
        return scope;
    }
}
