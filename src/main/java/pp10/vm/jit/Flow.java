package pp10.vm.jit;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pp10.loader.Image;
import pp10.loader.TableEntry;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;

/** What the code alone says about where control goes. */
final class Flow {
    static final int NOWHERE = -1;

    private final Image image;
    private final BitSet targets = new BitSet();
    private final BitSet routines = new BitSet();
    private final Map<Integer, Integer> returns = new HashMap<>();

    Flow(Image image) {
        this.image = image;
        for (int pc = image.codeStart(); image.holdsCode(pc); pc++) {
            int target = targetOf(pc);
            if (target != NOWHERE) {
                (image.instructionAt(pc).opcode() == Opcode.CAL ? routines : targets).set(target);
            }
        }
    }

    boolean isTarget(int pc) {
        return targets.get(pc);
    }

    boolean isCalled(int pc) {
        return routines.get(pc);
    }

    /** Where a jump or a call goes, if that is an instruction. A stub is expected to go where the loader binds it. */
    int targetOf(int pc) {
        Instruction instruction = image.instructionAt(pc);
        long target = switch (instruction.opcode()) {
            case BRN, BZE, CAL -> instruction.number();
            case BRR, BZR -> pc + instruction.number();
            case BND -> boundTo(instruction.number());
            default -> NOWHERE;
        };
        return image.holdsCode(target) && !instruction.isHole() ? (int) target : NOWHERE;
    }

    /** The {@code RET} by which a routine is expected to return: the first that can be reached. */
    int returnOf(int entry) {
        return returns.computeIfAbsent(entry, this::findReturn);
    }

    private int findReturn(int entry) {
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(entry));
        while (!waiting.isEmpty()) {
            int pc = waiting.pop();
            if (image.holdsCode(pc) && seen.add(pc)) {
                switch (image.instructionAt(pc).opcode()) {
                    case RET -> {
                        return pc;
                    }
                    case HLT -> {}
                    case BRN, BRR, BND -> waiting.push(targetOf(pc));
                    case BZE, BZR -> {
                        waiting.push(pc + 1);
                        waiting.push(targetOf(pc));
                    }
                    default -> waiting.push(pc + 1);
                }
            }
        }
        return NOWHERE;
    }

    private int boundTo(long cell) {
        TableEntry entry = image.tableEntry(cell).orElse(null);
        return entry == null || entry.error() != null || entry.address() == 0 ? NOWHERE : entry.address();
    }
}
