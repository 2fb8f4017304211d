package pp10.analysis.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.analysis.graph.Known.Address;
import pp10.analysis.graph.Known.FramePointer;
import pp10.pcode.FrameLayout;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;

/**
 * Finds the variables that each block reads and writes. {@code LDV} and {@code STO} name none: their address was pushed
 * earlier, perhaps before a branch or a call. So this runs each routine on a stack of what is known.
 */
final class Effects {
    private final ControlFlow flow;
    private final Addresses addresses;
    private final Map<Integer, List<Effect>> ofBlocks = new HashMap<>();
    private final Map<Integer, Set<Effect>> atJoins = new HashMap<>();
    private final Map<Integer, Integer> framesAround = new HashMap<>();
    private final Map<Variable, Long> extents = new HashMap<>();
    private final @Nullable Variable[] named;
    private KnownStack stack = new KnownStack();
    private List<Effect> effects = new ArrayList<>();

    Effects(ControlFlow flow) {
        this.flow = flow;
        addresses = new Addresses(flow);
        named = new Variable[flow.program().code().size()];
        flow.routines().forEach(this::run);
    }

    /** In the order in which they happen. */
    List<Effect> of(BasicBlock block) {
        return Stream.concat(
                        atJoins.getOrDefault(block.start(), Set.of()).stream(),
                        ofBlocks.getOrDefault(block.start(), List.of()).stream())
                .toList();
    }

    /** The variable whose address an instruction pushes. */
    Optional<Variable> namedAt(int address) {
        return Optional.ofNullable(named[address]);
    }

    /** Whether a store leaves nothing of the old value. Only its uses tell how large a cell with no name is. */
    boolean isWhole(Effect.Write write) {
        long size = write.variable().size();
        return write.cells() >= (size > 1 ? size : extents.getOrDefault(write.variable(), size));
    }

    /** A block runs again whenever a new path to it leaves less that is known, which cannot go on for ever. */
    private void run(Routine routine) {
        Map<Integer, KnownStack> onEntry = new HashMap<>(Map.of(routine.entry(), new KnownStack()));
        TreeSet<BasicBlock> pending = new TreeSet<>(Comparator.comparingInt(BasicBlock::start));
        flow.blockIn(routine, routine.entry()).ifPresent(pending::add);
        for (BasicBlock block = pending.pollFirst(); block != null; block = pending.pollFirst()) {
            stack = Objects.requireNonNull(onEntry.get(block.start())).copy();
            effects = new ArrayList<>();
            ofBlocks.put(block.start(), effects);
            for (int address = block.start(); address < block.end(); address++) {
                execute(address, flow.instruction(address));
            }
            for (long successor : block.successors()) {
                flow.blockIn(routine, successor)
                        .filter(next -> join(next, onEntry))
                        .ifPresent(pending::add);
            }
        }
    }

    private boolean join(BasicBlock block, Map<Integer, KnownStack> onEntry) {
        KnownStack earlier = onEntry.putIfAbsent(block.start(), stack.copy());
        return earlier == null
                || earlier.keepCommon(
                        stack,
                        forgotten -> escape(forgotten)
                                .ifPresent(effect -> atJoins.computeIfAbsent(block.start(), start -> new HashSet<>())
                                        .add(effect)));
    }

    private void execute(int address, Instruction instruction) {
        long n = instruction.number();
        switch (instruction.opcode()) {
            case LDI -> stack.push(new Known.Constant(n));
            case LDA -> pushNamed(address, addresses.of(instruction));
            case LDL -> pushNamed(address, addresses.inFrame(stack.frame(), n));
            case DUP -> stack.push(stack.peek(n));
            case FLD -> field(address, stack.pop(), n);
            case IDX, ADD, SUB -> index(stack.pop(), stack.pop());
            case LDV -> stack.push(load(stack.pop(), 1));
            case LDB -> {
                load(stack.pop(), n);
                stack.pushUnknown(n);
            }
            case INN, RDF, RDC -> store(stack.pop(), 1);
            case STO, STB -> {
                long cells = instruction.opcode() == Opcode.STO ? 1 : n;
                consume(cells);
                store(stack.pop(), cells);
            }
            case CPY -> {
                load(stack.pop(), n);
                store(stack.pop(), n);
            }
            case INT -> {
                stack.pushUnknown(Math.max(0, n));
                consume(Math.max(0, -n));
            }
            case CAL ->
                flow.routineAt(n).ifPresent(callee -> {
                    consume(addresses.argumentsOf(callee));
                    effects.add(new Effect.Call(callee));
                });
            case ENT -> {
                framesAround.put(address, stack.frame());
                stack.enter(address, n);
                effects.add(new Effect.Enter(address));
            }
            case LEV -> stack.leave();
            case RET -> {}
            default -> {
                consume(instruction.opcode().pops());
                stack.pushUnknown(instruction.opcode().pushes());
            }
        }
    }

    private void pushNamed(int address, Known value) {
        Known target = value instanceof Known.Holder holder ? holder.content() : value;
        named[address] = target instanceof Address at ? at.variable() : null;
        stack.push(value);
    }

    private void field(int address, Known base, long offset) {
        if (base instanceof FramePointer pointer) {
            pushNamed(address, addresses.inFrame(pointer.frame(), offset));
        } else {
            stack.push(base instanceof Address at ? at.plus(offset) : Known.NOTHING);
        }
    }

    /** An address that is computed from a variable's is taken to lie in that variable. */
    private void index(Known right, Known left) {
        Known base = left instanceof Address ? left : right;
        stack.push(base instanceof Address at ? at.plus(Address.COMPUTED) : Known.NOTHING);
    }

    private Known load(Known from, long cells) {
        if (from instanceof Known.Holder holder) {
            return holder.content();
        }
        if (from instanceof FramePointer pointer) {
            return addresses.inFrame(
                    framesAround.getOrDefault(pointer.frame(), KnownStack.NO_FRAME), FrameLayout.SAVED_FP);
        }
        reach(from, cells).ifPresent(at -> effects.add(new Effect.Read(at.variable())));
        return Known.NOTHING;
    }

    private void store(Known into, long cells) {
        reach(into, cells).ifPresent(at -> effects.add(new Effect.Write(at.variable(), at.offset() == 0 ? cells : 0)));
    }

    private Optional<Address> reach(Known value, long cells) {
        Known address = value instanceof Known.Constant constant ? addresses.global(constant.value()) : value;
        if (address instanceof Address at) {
            extents.merge(at.variable(), at.plus(cells).offset(), Math::max);
            return Optional.of(at);
        }
        return Optional.empty();
    }

    private void consume(long cells) {
        stack.drop(cells, value -> escape(value).ifPresent(effects::add));
    }

    /** An address that is passed on or stored can no longer be followed, so its variable counts as read. */
    private Optional<Effect> escape(Known value) {
        if (value instanceof FramePointer pointer && !flow.frames().isDescribed(pointer.frame())) {
            return Optional.of(new Effect.Lend(pointer.frame()));
        }
        return value instanceof Address at ? Optional.of(new Effect.Read(at.variable())) : Optional.empty();
    }
}
