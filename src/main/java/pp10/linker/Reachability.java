package pp10.linker;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import pp10.object.CodeRange;
import pp10.object.Segment;
import pp10.object.UnitInfo;
import pp10.object.UnitKind;
import pp10.pcode.Instruction;

/** Finds the routines that a run can reach, by following every code address from the code that is in no routine. */
final class Reachability {
    private record Stretch(int unit, CodeRange code) {}

    private final Link link;
    private final List<BitSet> reached = new ArrayList<>();
    private final Deque<Stretch> pending = new ArrayDeque<>();

    /** The unit and offset that each patched instruction points at, by the instruction's linked address. */
    private final Map<Integer, Stretch> targets = new HashMap<>();

    /** The link must have succeeded. Units that are {@code keptWhole} keep all their routines. */
    Reachability(Link link, Predicate<LinkInput> keptWhole) {
        this.link = link;
        for (LinkStep step : link.steps()) {
            if (step instanceof LinkStep.Patch patch && patch.segment() == Segment.CODE) {
                int unit =
                        patch instanceof LinkStep.FixUp fixUp ? fixUp.target().unit() : patch.unit();
                targets.put(patch.address(), new Stretch(unit, new CodeRange(patch.offset(), patch.offset() + 1)));
            }
        }
        for (int unit = 0; unit < link.inputs().size(); unit++) {
            reached.add(new BitSet());
            addRoots(unit, keptWhole.test(link.inputs().get(unit)));
        }
        for (int unit = 0; unit < link.inputs().size(); unit++) {
            if (keptWhole.test(link.inputs().get(unit))) {
                link.bindings().get(unit).forEach(this::keepTarget);
            }
        }
        while (!pending.isEmpty()) {
            follow(pending.pop());
        }
    }

    /** The instructions of a unit that must stay. */
    BitSet instructionsOf(int unit) {
        return reached.get(unit);
    }

    /** An assembly unit marks no routines, so all of it is a root. */
    private void addRoots(int unit, boolean whole) {
        UnitInfo info = link.units().get(unit).info();
        int start = 0;
        for (CodeRange routine : whole ? List.<CodeRange>of() : info.routines()) {
            mark(unit, new CodeRange(start, routine.start()));
            start = routine.end();
        }
        mark(unit, new CodeRange(start, info.codeSize()));
        if (info.kind() == UnitKind.PROGRAM) {
            reach(unit, 0);
        }
    }

    /** The loader checks every import of a shared module, even one that it never uses. */
    private void keepTarget(Binding binding) {
        GlobalSymbol target = binding.target();
        if (target != null && target.symbol().segment() == Segment.CODE) {
            reach(target.unit(), target.symbol().offset());
        }
    }

    private void follow(Stretch stretch) {
        int base = link.units().get(stretch.unit()).codeBase();
        List<Instruction> code = link.inputs().get(stretch.unit()).unit().code();
        for (int offset = stretch.code().start(); offset < stretch.code().end(); offset++) {
            Stretch target = targets.get(base + offset);
            if (target != null) {
                reach(target.unit(), target.code().start());
            }
            Instruction instruction = code.get(offset);
            if (instruction.isRelativeJump()
                    && instruction.number() >= -offset
                    && instruction.number() < code.size() - offset) {
                // Dropping anything that a relative jump passes over would change where it lands.
                int landing = offset + (int) instruction.number();
                BitSet kept = reached.get(stretch.unit());
                int last = Math.max(offset, landing);
                for (int at = kept.nextClearBit(Math.min(offset, landing));
                        at <= last;
                        at = kept.nextClearBit(at + 1)) {
                    reach(stretch.unit(), at);
                }
            }
        }
    }

    private void reach(int unit, int offset) {
        if (!reached.get(unit).get(offset)) {
            List<CodeRange> routines = link.units().get(unit).info().routines();
            int found = Collections.binarySearch(
                    routines, new CodeRange(offset, offset), Comparator.comparingInt(CodeRange::start));
            int index = found >= 0 ? found : -found - 2;
            if (index >= 0 && routines.get(index).contains(offset)) {
                mark(unit, routines.get(index));
            }
        }
    }

    private void mark(int unit, CodeRange code) {
        reached.get(unit).set(code.start(), code.end());
        pending.push(new Stretch(unit, code));
    }
}
