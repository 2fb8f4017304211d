package pp10.scene.load;

import java.awt.Color;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pp10.loader.Image;
import pp10.loader.Load;
import pp10.loader.LoadStep;
import pp10.loader.TableEntry;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.object.Symbol;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.scene.BlockPainter;
import pp10.scene.CodeRow;
import pp10.scene.Palette;
import pp10.scene.StepTime;
import pp10.scene.load.LoadRows.Block;
import pp10.source.Message;
import pp10.source.Messages;

/** What each header and row of a load says, in each column, at one moment. */
final class LoadWording {
    private final LoadRows rows;
    private final Load load;
    private final StepTime moment;
    private final LoadViewing viewing;
    private final Palette palette;
    private final Messages messages;

    LoadWording(LoadRows rows, StepTime moment, LoadViewing viewing, Palette palette, Messages messages) {
        this.rows = rows;
        this.load = rows.load();
        this.moment = moment;
        this.viewing = viewing;
        this.palette = palette;
        this.messages = messages;
    }

    BlockPainter.Label label(Age age, Block block) {
        boolean isStubs = block.origin() == LoadRows.Origin.STUBS;
        Message detail = !isStubs
                ? block.segment().label()
                : Message.of(block.segment() == Segment.CODE ? "loading.stubs" : "loading.table");
        String base = messages.text("loading.base", address(age, block, 0));
        boolean isMarked = age == Age.LOADED && block.arrives() == moment.step();
        return new BlockPainter.Label(
                block.name(), messages.text(detail), base, palette.unit(block.name()), isMarked, false);
    }

    String address(Age age, Block block, int offset) {
        int start = age == Age.COMPILED ? 0 : block.start();
        return Integer.toString(
                start + offset + (age == Age.LOADED ? load.options().base(block.segment()) : 0));
    }

    /** The width of a column's addresses. */
    int digits(Age age, Segment segment) {
        PlacedUnit last =
                load.units().isEmpty() ? null : load.units().get(load.units().size() - 1);
        int size = segment == Segment.CODE || last == null
                ? load.linked().size()
                : last.dataBase() + last.info().dataSize();
        return Math.max(
                2,
                Integer.toString(size + (age == Age.LOADED ? load.options().base(segment) : 0))
                        .length());
    }

    CodeRow instruction(Age age, Block block, int row) {
        int at = block.start() + row;
        Instruction linked = load.linked().get(at);
        String address = address(age, block, row);
        Optional<Segment> segment = rows.segmentOf(at);
        Optional<PlacedUnit> owner = segment.flatMap(space -> PlacedUnit.holding(load.units(), space, linked.number()));
        Color color = linked.operand() instanceof Operand.Hole hole
                ? palette.unit(hole.module())
                : owner.map(unit -> palette.unit(unit.info().name())).orElse(palette.text());
        if (age == Age.LOADED) {
            return loaded(at, address, color);
        }
        if (owner.isEmpty()) {
            return new CodeRow(address, linked, color, "", CodeRow.Mark.NONE);
        }
        PlacedUnit unit = owner.get();
        long offset = linked.number() - unit.base(segment.orElseThrow());
        String name = linked.opcode() == Opcode.LDA || linked.opcode() == Opcode.CAL
                ? unit.info().symbolAt(segment.get(), offset).map(Symbol::name).orElse("")
                : "";
        if (age == Age.LINKED) {
            return new CodeRow(address, linked, color, name, CodeRow.Mark.NONE);
        }
        // An executable keeps no objects, but an address in another unit can only have been a hole.
        boolean wasHole = !unit.info().name().equals(block.name());
        Operand operand = wasHole
                ? new Operand.Hole(unit.info().name(), name.isEmpty() ? "" + offset : name)
                : new Operand.Whole(offset);
        return new CodeRow(
                address, new Instruction(linked.opcode(), operand), color, wasHole ? "" : name, CodeRow.Mark.NONE);
    }

    /** What a cell of the binding table holds: what the run has put there, or else what the loader has. */
    String tableCell(int linkedCell) {
        int step = rows.stepThatBinds(linkedCell);
        if (!moment.hasLanded(step)) {
            return "0";
        }
        TableEntry entry = ((LoadStep.Bind) load.steps().get(step)).entry();
        long value = viewing.liveCells().apply(entry.cell()).orElse(entry.boundAtLoad() ? entry.address() : 0);
        return value == 0 && !entry.boundAtLoad() ? messages.text("loading.unbound") : "→ " + value;
    }

    /** The base registers that are set so far. */
    String registers() {
        return Stream.of(Segment.values())
                .filter(segment -> moment.hasLanded(rows.stepThatSetsRegisters(segment)))
                .map(segment -> messages.text(
                        "loading.register", segment.label(), load.options().base(segment)))
                .collect(Collectors.joining("  ·  "));
    }

    private CodeRow loaded(int at, String address, Color color) {
        Instruction linked = load.linked().get(at);
        int step = rows.stepThatWrites(at);
        Image image = load.image();
        if (moment.hasLanded(step) && image != null) {
            String sum = load.steps().get(step) instanceof LoadStep.Patch patch
                    ? patch.linked() + " + " + patch.base()
                    : linked.isHole() ? linked.operandText().substring(1) : "";
            return new CodeRow(address, image.code().get(at), color, sum, CodeRow.Mark.PATCHED);
        }
        String note = Segment.addressedBy(linked.opcode())
                .filter(segment -> moment.hasLanded(rows.stepThatSetsRegisters(segment)) && !linked.isHole())
                .map(segment -> messages.text(
                        "loading.reaches", linked.number() + load.options().base(segment)))
                .orElse("");
        return new CodeRow(address, linked, color, note, CodeRow.Mark.NONE);
    }
}
