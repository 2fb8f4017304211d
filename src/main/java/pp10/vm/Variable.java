package pp10.vm;

import java.util.ArrayList;
import java.util.List;
import pp10.object.DebugData;
import pp10.object.PlacedUnit;
import pp10.object.Scope;
import pp10.object.Segment;
import pp10.object.type.Type;
import pp10.object.type.Types;
import pp10.pcode.FrameLayout;
import pp10.pcode.Opcode;

/** A name of the source, with the address of its first cell in one state of the machine. */
public record Variable(String name, Type type, long address) {
    /**
     * The parameters, locals and results that an instruction can see, the innermost first. A {@code var} parameter has
     * the address of its argument.
     *
     * @param pc the state's own PC, or a {@code CAL} that has not returned yet
     * @param fp FP as it is, or was, at that instruction
     */
    public static List<Variable> visibleFrom(MachineState state, int pc, int fp) {
        List<Variable> variables = new ArrayList<>();
        PlacedUnit unit = state.image().unitAt(Segment.CODE, pc).orElse(null);
        if (unit == null) {
            return variables;
        }
        DebugData debug = unit.info().debug();
        Scope scope = debug.scopeOf(pc - unit.codeBase()).orElse(null);
        Opcode opcode = state.image().instructionAt(pc).opcode();
        long frame = fp;
        // Before its ENT and after its LEV, a routine has its arguments but no locals, and FP is still the caller's.
        boolean hasLocals = true;
        if (scope != null && scope.kind() == Scope.Kind.BLOCK && opcode == Opcode.ENT) {
            scope = debug.parentOf(scope).orElse(null);
        } else if (opcode == Opcode.ENT || opcode == Opcode.RET) {
            frame = (long) state.sp() - FrameLayout.RETURN_ADDRESS;
            hasLocals = false;
        }
        for (; scope != null; scope = debug.parentOf(scope).orElse(null)) {
            for (Scope.Slot slot : scope.slots()) {
                long cell = frame + slot.offset();
                if (hasLocals || slot.role() != Scope.Role.LOCAL) {
                    long address = slot.role() == Scope.Role.REFERENCE ? state.valueAt(cell) : cell;
                    variables.add(new Variable(slot.name(), slot.type(), address));
                }
            }
            frame = state.valueAt(frame + (scope.hasStaticLink() ? FrameLayout.STATIC_LINK : FrameLayout.SAVED_FP));
            hasLocals = true;
        }
        return variables;
    }

    public boolean covers(long cell) {
        return address <= cell && cell < address + type.size();
    }

    /** The name of one of its cells, such as {@code table[3].x}. */
    public String nameOf(long cell) {
        return name + Types.path(type, cell - address);
    }
}
