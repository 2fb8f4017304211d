package pp10.debugger;

import java.util.Locale;
import pp10.source.Message;
import pp10.source.Messages;

/** One line of a trace: the instruction at {@code pc}, run after {@code step} others, and what it did. */
public record TraceEvent(long step, int pc, Message what) {
    /** In columns: the step, the line, the address, the instruction as it was loaded, and what it did. */
    public String text(Program program, Messages messages) {
        // With no folder, so that the columns line up.
        String place = program.placeOf(pc)
                .map(at -> at.toString().substring(at.file().lastIndexOf('/') + 1))
                .orElse("");
        return String.format(
                Locale.ROOT,
                "%7d  %-16s %5d  %-10s %s",
                step,
                place,
                pc,
                program.image().instructionAt(pc),
                messages.text(what));
    }
}
