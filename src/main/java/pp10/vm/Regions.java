package pp10.vm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.loader.Image;
import pp10.pcode.Opcode;
import pp10.vm.jit.Translation;
import pp10.vm.jit.Translator;

/** The translations of one machine. It counts where the interpreter spends its time, and translates what is hot. */
final class Regions {
    /** A loop or a routine gains heat this much faster than other places, so that regions start there if they can. */
    static final int GOOD_ENTRY = 8;

    /** Translations for other stops are kept, since a debugger goes back and forth between a few sets of them. */
    private static final int MOST_SPARES = 256;

    private final Machine machine;
    private final FastTier tier;
    private final Tiering tiering;
    private final int codeStart;
    private final @Nullable Region[] byEntry;
    private final int[] heat;
    private final List<Region> inUse = new ArrayList<>();
    private final Deque<Region> spares = new ArrayDeque<>();
    private final BitSet wary = new BitSet();
    private @Nullable Translator translator;
    private BitSet stops = new BitSet();

    Regions(Machine machine, FastTier tier, Tiering tiering) {
        this.tier = tier;
        this.machine = machine;
        this.tiering = tiering;
        codeStart = machine.image().codeStart();
        // PC can also be just past the last instruction.
        byEntry = new Region[machine.image().code().size() + 1];
        heat = new int[byEntry.length];
    }

    @Nullable
    Region at(int pc) {
        return byEntry[pc - codeStart];
    }

    /** Notes that the machine has come to its present instruction by a jump. */
    void warm(int amount) {
        int pc = machine.pc();
        int index = pc - codeStart;
        if (byEntry[index] != null || heat[index] < 0 || !canEnterAt(pc)) {
            return;
        }
        heat[index] += amount;
        if (heat[index] >= GOOD_ENTRY * tiering.heat()) {
            heat[index] = 0;
            if (translator == null) {
                translator = new Translator(machine.image());
            }
            Translation translation = translator.translate(machine, stops, tiering.regionLength(), wary.get(index));
            Region region = Region.of(translation, tier);
            byEntry[index] = region;
            inUse.add(region);
        }
    }

    private boolean canEnterAt(int pc) {
        Image image = machine.image();
        return !stops.get(pc) && image.holdsCode(pc) && image.instructionAt(pc).opcode() != Opcode.RET;
    }

    /** Drops a region that keeps refusing. Its entry gets a warier one, and after that stays with the interpreter. */
    void retire(Region region) {
        int index = region.translation().entry() - codeStart;
        if (inUse.remove(region)) {
            byEntry[index] = null;
            heat[index] = wary.get(index) ? -1 : 0;
            wary.set(index);
        }
    }

    void dropAll() {
        Arrays.fill(byEntry, null);
        inUse.clear();
        spares.clear();
    }

    /** Keeps in use only the regions that leave at exactly these stops. */
    void stopAt(BitSet addresses) {
        boolean isSame = addresses.equals(stops);
        stops = addresses;
        if (isSame) {
            return;
        }
        for (Region region : inUse) {
            byEntry[region.translation().entry() - codeStart] = null;
            spares.addFirst(region);
        }
        inUse.clear();
        for (Iterator<Region> each = spares.iterator(); each.hasNext(); ) {
            Region region = each.next();
            int index = region.translation().entry() - codeStart;
            if (byEntry[index] == null && region.translation().suits(stops)) {
                byEntry[index] = region;
                inUse.add(region);
                each.remove();
            }
        }
        while (spares.size() > MOST_SPARES) {
            spares.removeLast();
        }
    }
}
