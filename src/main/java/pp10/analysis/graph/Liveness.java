package pp10.analysis.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import pp10.pcode.FrameLayout;
import pp10.pcode.Opcode;

/**
 * The live variables of one routine, among those that it names: the textbook's backward data flow, in which
 * {@code out} is the union of the successors' {@code in}, and {@code in = uses ∪ (out − kills)}.
 */
final class Liveness {
    /** Time and memory grow as the blocks times the variables, so past this product nothing is worked out. */
    private static final long MAX_BITS = 50_000_000;

    private static final class Sets {
        final BitSet uses = new BitSet();
        final BitSet kills = new BitSet();
        final BitSet in = new BitSet();
        final BitSet out = new BitSet();
        final List<BasicBlock> predecessors = new ArrayList<>();
    }

    private final ControlFlow flow;
    private final Effects effects;
    private final Function<Routine, BitSet> mayRead;
    private final Routine routine;
    private final List<Variable> variables;
    private final Map<Variable, Integer> bits = new HashMap<>();
    private final Map<Integer, BitSet> readByCallee = new HashMap<>();
    private final Map<Integer, BitSet> inFrame = new HashMap<>();
    private final Map<Integer, Sets> sets = new HashMap<>();
    private final BitSet onReturn = new BitSet();

    Liveness(ControlFlow flow, Effects effects, CallReads calls, Routine routine) {
        this.flow = flow;
        this.effects = effects;
        this.routine = routine;
        variables = routine.blocks().stream()
                .flatMap(block -> effects.of(block).stream())
                .flatMap(Liveness::variableOf)
                .distinct()
                .sorted(Variable.ORDER)
                .toList();
        mayRead = calls.among(variables);
        for (Variable variable : variables) {
            int bit = bits.size();
            bits.put(variable, bit);
            frame(variable.frame()).set(bit);
            onReturn.set(bit, variable.isForCaller() || !calls.isOwn(variable, routine));
        }
        if (isKnown()) {
            routine.blocks().forEach(this::summarise);
            solve();
        }
    }

    boolean isKnown() {
        return (long) routine.blocks().size() * variables.size() <= MAX_BITS;
    }

    /** The bits of {@link #in} and {@link #out} are indexes in this list. */
    List<Variable> variables() {
        return variables;
    }

    BitSet in(BasicBlock block) {
        return setsOf(block).in;
    }

    BitSet out(BasicBlock block) {
        return setsOf(block).out;
    }

    private static Stream<Variable> variableOf(Effect effect) {
        if (effect instanceof Effect.Read read) {
            return Stream.of(read.variable());
        }
        return effect instanceof Effect.Write write ? Stream.of(write.variable()) : Stream.empty();
    }

    private void summarise(BasicBlock block) {
        Sets own = setsOf(block);
        for (Effect effect : effects.of(block)) {
            if (effect instanceof Effect.Read read && !own.kills.get(bitOf(read.variable()))) {
                own.uses.set(bitOf(read.variable()));
            } else if (effect instanceof Effect.Write write && effects.isWhole(write)) {
                own.kills.set(bitOf(write.variable()));
            } else if (effect instanceof Effect.Call call) {
                own.uses.or(without(readBy(call.callee()), own.kills));
            } else if (effect instanceof Effect.Lend lend) {
                own.uses.or(without(frame(lend.frame()), own.kills));
            } else if (effect instanceof Effect.Enter enter) {
                frame(enter.frame()).stream()
                        .filter(bit -> variables.get(bit).offset() >= FrameLayout.FIRST_LOCAL)
                        .forEach(own.kills::set);
            }
        }
        if (flow.instruction(block.last()).opcode() == Opcode.RET) {
            own.out.or(onReturn);
        }
        for (long successor : block.successors()) {
            Optional<BasicBlock> next = flow.blockIn(routine, successor);
            if (next.isPresent()) {
                setsOf(next.get()).predecessors.add(block);
            } else {
                // A jump into another routine is a call to it, and then a return.
                flow.routineAt(successor).ifPresent(other -> {
                    own.out.or(readBy(other));
                    if (!routine.isBody()) {
                        own.out.or(onReturn);
                    }
                });
            }
        }
    }

    /** Last blocks first, since what is live flows backward. */
    private void solve() {
        TreeSet<BasicBlock> pending = new TreeSet<>(Comparator.comparingInt(BasicBlock::start));
        pending.addAll(routine.blocks());
        for (BasicBlock block = pending.pollLast(); block != null; block = pending.pollLast()) {
            Sets own = setsOf(block);
            own.in.or(own.uses);
            own.in.or(without(own.out, own.kills));
            for (BasicBlock predecessor : own.predecessors) {
                BitSet out = setsOf(predecessor).out;
                if (!without(own.in, out).isEmpty()) {
                    out.or(own.in);
                    pending.add(predecessor);
                }
            }
        }
    }

    private BitSet readBy(Routine callee) {
        return readByCallee.computeIfAbsent(callee.index(), index -> mayRead.apply(callee));
    }

    private BitSet frame(int frame) {
        return inFrame.computeIfAbsent(frame, address -> new BitSet());
    }

    private Sets setsOf(BasicBlock block) {
        return sets.computeIfAbsent(block.start(), start -> new Sets());
    }

    private int bitOf(Variable variable) {
        return Objects.requireNonNull(bits.get(variable));
    }

    private static BitSet without(BitSet all, BitSet removed) {
        BitSet rest = (BitSet) all.clone();
        rest.andNot(removed);
        return rest;
    }
}
