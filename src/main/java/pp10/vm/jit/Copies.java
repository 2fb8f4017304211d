package pp10.vm.jit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The variables that a region also keeps in JVM locals. Wherever a copy may still be read it is defined, so reading it
 * needs no check.
 */
final class Copies {
    static final Copies NONE = new Copies(new Survey(), 0);

    /** A processor has about this many registers. */
    private static final int MOST = 16;

    private final Survey survey;
    private final List<Extent> cells = new ArrayList<>();

    /** Before each instruction, one bit for each copy that may be read before it is next set. */
    private final Map<Integer, Integer> live = new HashMap<>();

    /** The bits of the cells that may be read before they are defined. These get no copy after all. */
    private int doubtful;

    private final int reals;

    Copies(Survey survey) {
        this(survey, MOST);
    }

    private Copies(Survey survey, int most) {
        this.survey = survey;
        chooseCells(most);
        reals = among(survey.reals);
        boolean changed = !cells.isEmpty();
        while (changed) {
            changed = false;
            for (Map.Entry<Integer, Survey.Use> entry :
                    survey.uses.descendingMap().entrySet()) {
                Survey.Use use = entry.getValue();
                int after = liveAfter(entry.getKey());
                int before = among(use.reads()) | (after & ~among(use.writes()));
                doubtful |= after & among(use.undefines());
                changed |= before != liveBefore(entry.getKey());
                live.put(entry.getKey(), before);
            }
        }
    }

    int slots() {
        return 2 * cells.size();
    }

    /** The copy of the one cell at an address, if it has one. It holds the bits, and no tag. */
    @Nullable
    Value of(Extent cell) {
        int bit = among(cell) & ~doubtful;
        int slot = Bytecode.FIRST_FREE + 2 * Integer.numberOfTrailingZeros(bit);
        return bit == 0 ? null : new Value(Extent.UNKNOWN, slot, (bit & reals) != 0, null, Value.NO_SLOT);
    }

    /** The cells within an extent whose copies are needed at an instruction. */
    List<Extent> neededAt(int pc, Extent within) {
        int bits = liveBefore(pc) & among(within) & ~doubtful;
        List<Extent> needed = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            if ((bits & 1 << i) != 0) {
                needed.add(cells.get(i));
            }
        }
        return needed;
    }

    /** Only a loop gains from a copy, so the cells that the shortest loops read come first. */
    private void chooseCells(int most) {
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
                    if (cells.size() < most && among(cell) == 0) {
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
            bits |= among(extent);
        }
        return bits;
    }

    private int among(Extent extent) {
        int bits = 0;
        for (int i = 0; i < cells.size(); i++) {
            bits |= extent.mayHold(cells.get(i)) ? 1 << i : 0;
        }
        return bits;
    }
}
