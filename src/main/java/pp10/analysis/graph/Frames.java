package pp10.analysis.graph;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.object.Scope;

/** What the debug data says of frames. A frame is known by the linked address of the {@code ENT} that makes it. */
final class Frames {
    private record Described(PlacedUnit unit, Scope scope, TreeMap<Long, Scope.Slot> slots) {
        Optional<Scope> parent() {
            return scope.parent() == Scope.TOP
                    ? Optional.empty()
                    : Optional.of(unit.info().debug().scopes().get(scope.parent()));
        }
    }

    private final Map<Integer, Described> frames = new HashMap<>();

    Frames(Executable program) {
        for (PlacedUnit unit : program.units()) {
            for (Scope scope : unit.info().debug().scopes()) {
                if (scope.kind() != Scope.Kind.SIMPLE) {
                    TreeMap<Long, Scope.Slot> slots = new TreeMap<>();
                    scope.slots().forEach(slot -> slots.put((long) slot.offset(), slot));
                    frames.put(unit.codeBase() + scope.code().start(), new Described(unit, scope, slots));
                }
            }
        }
    }

    boolean isDescribed(int frame) {
        return frames.containsKey(frame);
    }

    /** The name that covers the cell at FP + {@code offset}. */
    Optional<Scope.Slot> slot(int frame, long offset) {
        return Optional.ofNullable(frames.get(frame))
                .map(described -> described.slots().floorEntry(offset))
                .map(Map.Entry::getValue)
                .filter(slot -> offset < (long) slot.offset() + slot.size());
    }

    /** The frame that a nested routine's static link points at. */
    Optional<Integer> staticLink(int frame) {
        return Optional.ofNullable(frames.get(frame))
                .filter(described -> described.scope().hasStaticLink())
                .flatMap(described -> described
                        .parent()
                        .map(parent ->
                                described.unit().codeBase() + parent.code().start()));
    }

    /** After the name of the routine that it is nested in, if it is: {@code outer.inner}. */
    Optional<String> routineName(int frame) {
        return Optional.ofNullable(frames.get(frame))
                .filter(described -> described.scope().kind() != Scope.Kind.BLOCK)
                .map(described ->
                        described.parent().map(parent -> parent.name() + ".").orElse("")
                                + described.scope().name());
    }
}
