package pp10.vm.jit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The variables that a region also keeps in JVM locals, and where each copy is still to be read. */
final class Copies {
    static final Copies NONE = new Copies(new Survey());

    /** A processor has about this many registers. */
    private static final int MOST = 12;

    /** A long for the bits, and an int for the tag. */
    private static final int WORDS = 3;

    private final Survey survey;
    private final List<Extent> cells = new ArrayList<>();

    /** Before each instruction, one bit for each copy that may be read before it is next set. */
    private final Map<Integer, Integer> live = new HashMap<>();

    Copies(Survey survey) {
        this.survey = survey;
        chooseCells();
        boolean changed = !cells.isEmpty();
        while (changed) {
            changed = false;
            for (Map.Entry<Integer, Survey.Use> entry :
                    survey.uses.descendingMap().entrySet()) {
                Survey.Use use = entry.getValue();
                int before = among(use.reads()) | (liveAfter(entry.getKey()) & ~among(use.writes()));
                changed |= before != liveBefore(entry.getKey());
                live.put(entry.getKey(), before);
            }
        }
    }

    int slots() {
        return WORDS * cells.size();
    }

    /** The copy of the one cell at an address, if it has one. */
    @Nullable
    Value of(Extent cell) {
        int index = Integer.numberOfTrailingZeros(among(List.of(cell)));
        int slot = Bytecode.FIRST_FREE + WORDS * index;
        return index < cells.size() ? Value.loaded(slot, slot + 2) : null;
    }

    List<Extent> neededAt(int entry) {
        return cellsIn(liveBefore(entry));
    }

    /** The cells to read again after an instruction that has written somewhere in {@code written}. */
    List<Extent> staleAfter(int pc, Extent written) {
        return cells.isEmpty() ? cells : cellsIn(liveAfter(pc) & among(List.of(written)));
    }

    /** Only a loop gains from a copy, so the cells that the shortest loops read come first. */
    private void chooseCells() {
        List<SortedMap<Integer, Survey.Use>> loops = new ArrayList<>();
        for (Map.Entry<Integer, Survey.Use> entry : survey.uses.entrySet()) {
            for (int next : entry.getValue().successors()) {
                if (next <= entry.getKey()) {
                    loops.add(survey.uses.subMap(next, entry.getKey() + 1));
                }
            }
        }
        loops.sort(Comparator.comparingInt(Map::size));
        for (SortedMap<Integer, Survey.Use> loop : loops) {
            for (Survey.Use use : loop.values()) {
                for (Extent cell : use.reads()) {
                    if (cells.size() < MOST && of(cell) == null) {
                        cells.add(cell);
                    }
                }
            }
        }
    }

    private int liveBefore(int pc) {
        return live.getOrDefault(pc, 0);
    }

    private int liveAfter(int pc) {
        int bits = 0;
        for (int next : survey.at(pc).successors()) {
            bits |= liveBefore(next);
        }
        return bits;
    }

    private int among(List<Extent> extents) {
        int bits = 0;
        for (Extent extent : extents) {
            for (int i = 0; i < cells.size(); i++) {
                bits |= extent.mayHold(cells.get(i)) ? 1 << i : 0;
            }
        }
        return bits;
    }

    private List<Extent> cellsIn(int bits) {
        List<Extent> chosen = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            if ((bits & 1 << i) != 0) {
                chosen.add(cells.get(i));
            }
        }
        return chosen;
    }
}
