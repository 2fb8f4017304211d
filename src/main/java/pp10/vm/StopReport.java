package pp10.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pp10.loader.Image;
import pp10.object.PlacedUnit;
import pp10.object.Scope;
import pp10.object.Segment;
import pp10.object.UnitInfo;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Diagnostic.Note;
import pp10.source.Message;
import pp10.source.Place;
import pp10.vm.FoldedCalls.Call;

/** Explains where a machine stopped: the line, and the calls that led there. */
public final class StopReport {

    private final Machine machine;
    private final Image image;
    private final Function<PlacedUnit, String> fileOf;

    /** {@code fileOf} gives the name of a unit's source, as the user knows it. */
    public StopReport(Machine machine, Function<PlacedUnit, String> fileOf) {
        this.machine = machine;
        this.image = machine.image();
        this.fileOf = fileOf;
    }

    public Diagnostic of(Fault fault) {
        OptionalLong address = fault.address();
        Optional<Message> named = address.isPresent() ? undefinedVariable(address.getAsLong()) : Optional.empty();
        return of(fault.code(), named.orElse(fault.reason()));
    }

    public Diagnostic of(Code code, Message reason) {
        int pc = machine.pc();
        Message where = image.holdsCode(pc) ? instructionAt(pc) : Message.of("fault.at-address", pc);
        // A run that goes past the end is placed at the last instruction.
        return Diagnostic.of(code, placeOf(image.holdsCode(pc) ? pc : pc - 1), reason)
                .withHint(where)
                .withNotes(callers());
    }

    /** An object with no lines, such as one written by hand, is read by the offsets of its instructions. */
    private Message instructionAt(int pc) {
        return image.unitAt(Segment.CODE, pc)
                .filter(unit -> unit.lineAt(pc) == 0)
                .map(unit ->
                        Message.of("fault.at-offset", routineAt(pc), pc - unit.codeBase(), pc, image.instructionAt(pc)))
                .orElse(Message.of("fault.at", routineAt(pc), pc, image.instructionAt(pc)));
    }

    private List<Note> callers() {
        FoldedCalls calls = FoldedCalls.of(machine.memory().returnAddresses());
        List<Note> notes =
                new ArrayList<>(calls.newest().stream().map(this::describe).toList());
        if (calls.hidden() > 0) {
            notes.add(new Note(null, Message.of("fault.more-calls", calls.hidden())));
        }
        calls.oldest().forEach(call -> notes.add(describe(call)));
        return notes;
    }

    private Note describe(Call call) {
        Place place = placeOf(call.address());
        Message routine = routineAt(call.address());
        Message from = place != null
                ? routine
                : image.unitAt(Segment.CODE, call.address())
                        .map(unit -> Message.of("fault.offset", routine, call.address() - unit.codeBase()))
                        .orElse(Message.of("fault.instruction", call.address()));
        return new Note(place, Message.of("fault.called-from", call.times(), from));
    }

    private @Nullable Place placeOf(int address) {
        return image.placeOf(address, fileOf).orElse(null);
    }

    private Message routineAt(int address) {
        PlacedUnit unit = image.unitAt(Segment.CODE, address).orElse(null);
        if (unit == null) {
            return Message.of("fault.start-up");
        }
        UnitInfo info = unit.info();
        // A sub-block of the program's body bears the program's name.
        return info.debug()
                .scopeOf(address - unit.codeBase())
                .filter(scope ->
                        scope.kind() != Scope.Kind.BLOCK || !scope.name().equals(info.name()))
                .map(scope -> Message.of("fault.routine", info.name(), scope.name()))
                .orElse(Message.of("fault.unit", info.kind().label(), info.name()));
    }

    /** Names the variable at an address, if it is a global or one that the current instruction can see. */
    private Optional<Message> undefinedVariable(long address) {
        return Variable.visibleFrom(machine, machine.pc(), machine.fp()).stream()
                .filter(variable -> variable.covers(address))
                .findFirst()
                .or(() -> global(address))
                .map(variable -> Message.of("fault.undefined-name", variable.nameOf(address)));
    }

    private Optional<Variable> global(long address) {
        return image.unitAt(Segment.DATA, address)
                .flatMap(unit -> unit.info()
                        .symbolAt(Segment.DATA, address - unit.dataBase())
                        .map(symbol ->
                                new Variable(symbol.name(), symbol.declaration().type(), unit.address(symbol))));
    }
}
