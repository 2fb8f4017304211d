package pp10.analysis.graph;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pp10.object.Scope;
import pp10.object.Segment;
import pp10.object.type.Type;
import pp10.pcode.FrameLayout;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.source.Names;

/** Says what an operand is the address of, by name where there is one. */
final class Addresses {
    private final ControlFlow flow;
    private final Map<String, Variable> shared = new HashMap<>();
    private final long[] arguments;

    Addresses(ControlFlow flow) {
        this.flow = flow;
        flow.program().shared().stubs().stream()
                .flatMap(stubs -> stubs.table().stream())
                .forEach(name -> shared.put(
                        name.key(),
                        new Variable(
                                Variable.GLOBAL,
                                Long.MAX_VALUE,
                                name.module(),
                                name.name(),
                                name.declaration().type().size(),
                                false)));
        arguments = flow.routines().stream().mapToLong(this::countArguments).toArray();
    }

    /** How many cells a routine takes off the stack when it returns. */
    long argumentsOf(Routine routine) {
        return arguments[routine.index()];
    }

    /** For an {@code LDA}. A variable in a shared library is still a hole. */
    Known of(Instruction instruction) {
        if (instruction.operand() instanceof Operand.Hole hole) {
            Variable variable = shared.get(Names.key(hole.module(), hole.name()));
            return variable == null ? Known.NOTHING : new Known.Address(variable, 0);
        }
        return global(instruction.number());
    }

    Known global(long address) {
        if (address < 0) {
            return Known.NOTHING;
        }
        Variable variable = flow.symbols()
                .at(Segment.DATA, address)
                .map(entry -> new Variable(
                        Variable.GLOBAL,
                        entry.address(),
                        entry.unit(),
                        entry.symbol().name(),
                        entry.size(),
                        false))
                .orElseGet(() -> new Variable(Variable.GLOBAL, address, "", "@" + address, 1, false));
        return new Known.Address(variable, address - variable.offset());
    }

    /** The address FP + {@code offset} in a frame. */
    Known inFrame(int frame, long offset) {
        if (frame == KnownStack.NO_FRAME) {
            return Known.NOTHING;
        }
        if (offset == FrameLayout.SAVED_FP) {
            return new Known.FramePointer(frame);
        }
        Optional<Integer> outer = flow.frames().staticLink(frame);
        if (offset == FrameLayout.STATIC_LINK && outer.isPresent()) {
            return new Known.Holder(new Known.FramePointer(outer.get()));
        }
        return flow.frames()
                .slot(frame, offset)
                .map(slot -> named(frame, slot, offset))
                .orElseGet(() -> nameless(frame, offset));
    }

    private static Known named(int frame, Scope.Slot slot, long offset) {
        boolean isReference = slot.role() == Scope.Role.REFERENCE;
        boolean isForCaller = isReference || slot.role() == Scope.Role.RESULT;
        Variable variable =
                new Variable(frame, slot.offset(), "", slot.name(), slot.type().size(), isForCaller);
        Known address = new Known.Address(variable, offset - slot.offset());
        return isReference ? new Known.Holder(address) : address;
    }

    /** What lies below the arguments is the result. A sub-block's cells also bear the address of its frame. */
    private Known nameless(int frame, long offset) {
        Optional<Routine> routine = flow.routineAt(frame);
        boolean isResult = offset
                < FrameLayout.RETURN_ADDRESS - routine.map(this::argumentsOf).orElse(0L);
        boolean isBlock = routine.filter(owner -> owner.entry() != frame).isPresent();
        String name = "FP" + (offset > 0 ? "+" : "") + offset + (isBlock ? "@" + frame : "");
        return new Known.Address(new Variable(frame, offset, "", name, 1, isResult), 0);
    }

    /** A routine with no {@code RET} of its own is a stub, or ends in a jump to another. */
    private long countArguments(Routine routine) {
        return Stream.concat(Stream.of(routine), flow.jumpsOf(routine).stream())
                .flatMap(candidate -> candidate.blocks().stream())
                .flatMap(block -> argumentsAt(block.last()).stream())
                .findFirst()
                .orElse(0L);
    }

    private Optional<Long> argumentsAt(int address) {
        Instruction last = flow.instruction(address);
        if (last.opcode() != Opcode.BND) {
            return last.opcode() == Opcode.RET ? Optional.of(last.number()) : Optional.empty();
        }
        return flow.symbols()
                .at(Segment.CODE, address)
                .map(stub -> stub.symbol().declaration().type() instanceof Type.Routine heading
                        ? heading.parameters().stream()
                                .mapToLong(Type.Parameter::size)
                                .sum()
                        : 0L);
    }
}
