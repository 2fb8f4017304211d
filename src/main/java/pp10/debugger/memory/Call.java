package pp10.debugger.memory;

import java.util.stream.Collectors;
import pp10.loader.Image;
import pp10.object.PlacedUnit;
import pp10.object.Scope;
import pp10.object.Segment;
import pp10.pcode.FrameLayout;
import pp10.pcode.Opcode;
import pp10.vm.MachineState;

/**
 * A routine that has been called and has not returned, or the program's body.
 *
 * @param pc its current instruction; for any but the innermost call, the {@code CAL} that it waits on
 * @param fp FP at that instruction
 * @param returnCell the address of its return address; -1 for the program's body
 */
public record Call(int pc, int fp, int returnCell) {
    public static Call innermost(MachineState state) {
        return new Call(state.pc(), state.fp(), -1);
    }

    public boolean isBody() {
        return returnCell < 0;
    }

    /** Its name and the present values of its parameters, as in {@code fact(3)}. With no names, its address. */
    public String title(MachineState state) {
        Image image = state.image();
        int at = CodeNames.beyondStub(image, pc);
        PlacedUnit unit = image.unitAt(Segment.CODE, at).orElse(null);
        Scope routine = unit == null
                ? null
                : unit.info().debug().routineOf(at - unit.codeBase()).orElse(null);
        if (isBody()) {
            return image.executable()
                    .program()
                    .map(program -> program.info().name())
                    .orElse("@" + image.codeStart());
        }
        if (routine == null) {
            long entry = entry(state);
            return CodeNames.routineAt(image, entry).orElse(entry < 0 ? "?" : "@" + entry);
        }
        int frame = returnCell - FrameLayout.RETURN_ADDRESS;
        String arguments = routine.slots().stream()
                .filter(slot -> slot.role() == Scope.Role.VALUE || slot.role() == Scope.Role.REFERENCE)
                .map(slot -> {
                    long cell = (long) frame + slot.offset();
                    long address = slot.role() == Scope.Role.REFERENCE ? state.valueAt(cell) : cell;
                    return slot.type().isScalar() ? Values.preview(state, slot.type(), address) : "…";
                })
                .collect(Collectors.joining(", "));
        return arguments.isEmpty() ? routine.name() : routine.name() + "(" + arguments + ")";
    }

    /** Where the call went, read from the instruction before its return address; -1 if that is no {@code CAL}. */
    long entry(MachineState state) {
        long call = state.valueAt(returnCell) - 1;
        Image image = state.image();
        boolean isCall =
                image.holdsCode(call) && image.instructionAt((int) call).opcode() == Opcode.CAL;
        return isCall
                ? CodeNames.beyondStub(
                        image, (int) image.instructionAt((int) call).number())
                : -1;
    }
}
