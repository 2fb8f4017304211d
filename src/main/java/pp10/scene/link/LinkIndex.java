package pp10.scene.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pp10.linker.Captions;
import pp10.linker.Link;
import pp10.linker.LinkStep;
import pp10.object.Segment;
import pp10.object.UnitInfo;
import pp10.scene.Scene;
import pp10.source.Names;

/** A link's steps, looked up by what they touch. It is made once, so that no picture has to search the steps. */
final class LinkIndex {
    /** The step of something that the link never gets to. */
    static final int NEVER = Integer.MAX_VALUE;

    private final Link link;
    private final List<ObjectRows> objects;
    private final int[] dataSteps;
    private final int[] codeSteps;
    private final int[] stepsByAddress;
    private final int[] latestData;
    private final int[] latestSymbol;
    private final Map<String, Integer> unitsByKey = new HashMap<>();
    private final Map<String, Integer> symbolRows = new HashMap<>();
    private final Map<Integer, Integer> firstSymbols = new HashMap<>();
    private final List<Scene.Phase> phases = new ArrayList<>();

    LinkIndex(Link link) {
        this.link = link;
        objects = link.inputs().stream()
                .map(input -> new ObjectRows(input.unit()))
                .toList();
        dataSteps = never(objects.size());
        codeSteps = never(objects.size());
        stepsByAddress = never(size(Segment.CODE));
        latestData = new int[link.steps().size()];
        latestSymbol = new int[link.steps().size()];
        for (int unit = 0; unit < objects.size(); unit++) {
            unitsByKey.putIfAbsent(Names.key(link.unitName(unit)), unit);
        }
        for (int row = 0; row < link.symbols().size(); row++) {
            symbolRows.putIfAbsent(link.symbols().get(row).qualifiedName(), row);
            firstSymbols.putIfAbsent(link.symbols().get(row).unit(), row);
        }
        int step = 0;
        for (LinkStep.Phase phase : LinkStep.Phase.values()) {
            int start = step;
            while (step < link.steps().size() && link.steps().get(step).phase().compareTo(phase) <= 0) {
                note(step++);
            }
            phases.add(new Scene.Phase(Captions.of(phase), start, step));
        }
    }

    Link link() {
        return link;
    }

    List<Scene.Phase> phases() {
        return phases;
    }

    int units() {
        return objects.size();
    }

    ObjectRows object(int unit) {
        return objects.get(unit);
    }

    UnitInfo info(int unit) {
        return link.inputs().get(unit).unit().info();
    }

    /** Null before the first step. */
    @Nullable
    LinkStep step(int step) {
        return step < 0 || step >= link.steps().size() ? null : link.steps().get(step);
    }

    /** The step that gives a unit one of its bases. */
    int placing(int unit, Segment segment) {
        return segment == Segment.DATA ? dataSteps[unit] : codeSteps[unit];
    }

    int base(int unit, Segment segment) {
        return link.units().isEmpty() ? 0 : link.units().get(unit).base(segment);
    }

    int size(Segment segment) {
        int last = link.units().size() - 1;
        return last < 0 ? 0 : base(last, segment) + info(last).size(segment);
    }

    /** How many addresses come before the first unit's code. */
    int prologue() {
        return link.units().isEmpty() ? 1 : base(0, Segment.CODE);
    }

    /** The step that writes the instruction at a linked address, or fails to. */
    int writing(int address) {
        return address < stepsByAddress.length ? stepsByAddress[address] : NEVER;
    }

    /** The last step up to this one that is about data, so that the data column stays put between two of them. */
    int latestData(int step) {
        return step < 0 ? -1 : latestData[step];
    }

    /** Likewise, the row of the symbol table that was last used; -1 if none was. */
    int latestSymbol(int step) {
        return step < 0 ? -1 : latestSymbol[step];
    }

    /** The unit that a step before the first phase takes, trims or replaces; or -1. */
    int preparedUnit(@Nullable LinkStep step) {
        if (step instanceof LinkStep.TakeMember member) {
            return unitNamed(member.module());
        }
        if (step instanceof LinkStep.DropRoutine dropped) {
            return unitNamed(dropped.module());
        }
        return step instanceof LinkStep.MakeStubs stubs ? unitNamed(stubs.module()) : -1;
    }

    private int unitNamed(String name) {
        return unitsByKey.getOrDefault(Names.key(name), -1);
    }

    /** The unit that a patch points into. */
    static int targetUnit(LinkStep.Patch patch) {
        return patch instanceof LinkStep.FixUp fixUp ? fixUp.target().unit() : patch.unit();
    }

    private void note(int index) {
        LinkStep step = link.steps().get(index);
        latestData[index] = latestData(index - 1);
        latestSymbol[index] = latestSymbol(index - 1);
        if (step instanceof LinkStep.PlaceData data) {
            dataSteps[data.unit()] = index;
            latestData[index] = index;
            latestSymbol[index] = firstSymbols.getOrDefault(data.unit(), latestSymbol[index]);
        } else if (step instanceof LinkStep.PlaceCode code) {
            latestSymbol[index] = firstSymbols.getOrDefault(code.unit(), latestSymbol[index]);
            codeSteps[code.unit()] = index;
        } else if (step instanceof LinkStep.Reserve) {
            stepsByAddress[0] = index;
        } else if (step instanceof LinkStep.JumpToProgram) {
            stepsByAddress[1] = index;
        } else if (step instanceof LinkStep.Unresolved hole) {
            stepsByAddress[hole.address()] = index;
        } else if (step instanceof LinkStep.Defer later) {
            stepsByAddress[later.address()] = index;
        } else if (step instanceof LinkStep.Patch patch) {
            stepsByAddress[patch.address()] = index;
            if (patch.segment() == Segment.DATA) {
                latestData[index] = index;
            }
        }
        if (step instanceof LinkStep.FixUp fixUp) {
            latestSymbol[index] = symbolRows.getOrDefault(fixUp.target().qualifiedName(), -1);
        }
    }

    private static int[] never(int length) {
        int[] steps = new int[length];
        Arrays.fill(steps, NEVER);
        return steps;
    }
}
