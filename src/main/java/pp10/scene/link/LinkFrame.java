package pp10.scene.link;

import java.awt.Color;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import pp10.linker.GlobalSymbol;
import pp10.linker.LinkStep;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.scene.Box;
import pp10.scene.CodeRow;
import pp10.scene.Column;
import pp10.scene.Easing;
import pp10.scene.Palette;
import pp10.scene.Pose.Focus;
import pp10.scene.StepTime;
import pp10.source.Messages;

/** One instant of a link, laid out: what each row holds then, and where it is. The painters only read this. */
final class LinkFrame {
    private final LinkIndex index;
    private final LinkCamera camera;
    private final Viewing options;
    private final StepTime moment;
    private final double scale;
    private final Map<Part, Column> columns = new EnumMap<>(Part.class);

    LinkFrame(LinkIndex index, LinkCamera camera, Viewing options, Box area, double position) {
        this.index = index;
        this.camera = camera;
        this.options = options;
        this.moment = StepTime.at(Easing.clamp(position, 0, index.link().steps().size()));
        LinkLayout layout = camera.layout(area, moment.step());
        scale = layout.scale();
        layout.views().forEach((part, view) -> columns.put(part, camera.column(part, view, moment, options)));
    }

    LinkIndex index() {
        return index;
    }

    LinkCamera camera() {
        return camera;
    }

    Viewing options() {
        return options;
    }

    StepTime moment() {
        return moment;
    }

    double scale() {
        return scale;
    }

    boolean has(Part part) {
        return columns.containsKey(part);
    }

    /** Whether the objects stand where the code segment will be. */
    boolean isCodeCovered() {
        return has(Part.OBJECTS)
                && column(Part.OBJECTS).view().equals(column(Part.CODE).view());
    }

    Column column(Part part) {
        return Objects.requireNonNull(columns.get(part));
    }

    boolean isPlaced(int unit, Segment segment) {
        return moment.hasLanded(index.placing(unit, segment));
    }

    boolean isSkipped(int step) {
        return index.step(step) instanceof LinkStep.Patch patch
                && options.skipped().contains(patch.address());
    }

    /** Whether to show where a step takes its value from, which a quiz keeps back until it is answered. */
    boolean tells(int step) {
        return !options.isQuiz() || step < moment.step() || moment.time() > StepTime.POISED;
    }

    /** How strongly a row of a segment is marked as the definition that a patch reads. */
    double asDefinition(Segment segment, Focus row) {
        double strength = 0;
        for (int step = moment.step() - 1; step <= moment.step(); step++) {
            if (index.step(step) instanceof LinkStep.Patch patch
                    && tells(step)
                    && patch.segment() == segment
                    && camera.definition(patch).equals(row)) {
                strength += moment.emphasis(step);
            }
        }
        return Math.min(1, strength);
    }

    /** What the code segment shows for one of a unit's instructions. */
    CodeRow linkedRow(int unit, int offset, Palette palette, Messages messages) {
        int address = index.base(unit, Segment.CODE) + offset;
        String label = Integer.toString(isPlaced(unit, Segment.CODE) ? address : offset);
        CodeRow row = index.object(unit).row(offset, label, palette, messages);
        int step = index.writing(address);
        if (!moment.hasLanded(step)) {
            return row;
        }
        if (index.step(step) instanceof LinkStep.Defer) {
            return new CodeRow(label, row.instruction(), row.color(), messages.text("scene.deferred"), row.mark());
        }
        if (isSkipped(step) || !(index.step(step) instanceof LinkStep.Patch patch)) {
            String note = isSkipped(step) ? messages.text("scene.skipped") : "";
            return new CodeRow(label, row.instruction(), row.color(), note, CodeRow.Mark.BROKEN);
        }
        int target = LinkIndex.targetUnit(patch);
        String name = patch instanceof LinkStep.FixUp fixUp
                ? fixUp.target().qualifiedName()
                : index.object(unit).names().at(patch.segment(), patch.offset());
        String note = ("= " + patch.offset() + " + " + patch.base() + "   " + name).strip();
        Instruction patched = Instruction.of(row.instruction().opcode(), patch.value());
        return new CodeRow(label, patched, color(target, palette), note, CodeRow.Mark.PATCHED);
    }

    /** What the linker itself puts at an address before the first unit, once its step has begun. */
    Optional<CodeRow> addedRow(int address, Palette palette, Messages messages) {
        int number = index.writing(address);
        LinkStep step = number <= moment.step() && tells(number) ? index.step(number) : null;
        if (step instanceof LinkStep.Reserve reserve) {
            Instruction instruction = Instruction.of(Opcode.INT, reserve.cells());
            String note = messages.text("scene.cells", reserve.cells());
            return Optional.of(new CodeRow("0", instruction, palette.text(), note, CodeRow.Mark.PATCHED));
        }
        if (step instanceof LinkStep.JumpToProgram jump) {
            Instruction instruction = Instruction.of(Opcode.BRN, jump.target());
            String name = index.link().unitName(jump.unit());
            return Optional.of(new CodeRow("1", instruction, palette.unit(name), name, CodeRow.Mark.PATCHED));
        }
        return Optional.empty();
    }

    Color color(int unit, Palette palette) {
        return palette.unit(index.link().unitName(unit));
    }

    /** How many digits the addresses of a segment need. */
    int digits(Segment segment) {
        return Math.max(2, Integer.toString(index.size(segment)).length());
    }

    /** For each column that holds some of the selection but shows none of it, the first row of that. */
    Map<Part, Focus> hiddenSelection() {
        Map<Part, Focus> hidden = new EnumMap<>(Part.class);
        columns.forEach((part, column) -> column.firstIfNoneShows(
                        block -> part == Part.SYMBOLS || isLit(part, new Focus(block, -1)),
                        (block, row) -> (part != Part.OBJECTS || row > 0) && isLit(part, new Focus(block, row)))
                .ifPresent(row -> hidden.put(part, row)));
        return hidden;
    }

    private boolean isLit(Part part, Focus focus) {
        if (part == Part.SYMBOLS) {
            GlobalSymbol global = index.link().symbols().get(focus.row());
            return options.lit().symbol(global.unit(), global.symbol().name());
        }
        return spot(part, focus)
                .filter(at -> options.lit().at(at.unit(), at.segment(), at.offset()))
                .isPresent();
    }

    Optional<Part> partAt(double x, double y) {
        return columns.keySet().stream()
                .filter(part -> column(part).view().inset(-8, 0).contains(x / scale, y / scale))
                .findFirst();
    }

    Optional<Spot> spotAt(double x, double y) {
        return partAt(x, y)
                .flatMap(part -> column(part).at(x / scale, y / scale).flatMap(row -> spot(part, row)));
    }

    private Optional<Spot> spot(Part part, Focus focus) {
        int row = focus.row();
        int unit = part == Part.CODE ? focus.block() - 1 : focus.block();
        Segment segment = part == Part.DATA ? Segment.DATA : Segment.CODE;
        if (part == Part.SYMBOLS) {
            return Optional.of(row)
                    .filter(at -> at >= 0)
                    .map(index.link().symbols()::get)
                    .map(at -> new Spot(
                            part, at.unit(), at.symbol().segment(), at.symbol().offset()));
        }
        if (part == Part.OBJECTS) {
            return Optional.of(new Spot(part, unit, segment, Math.max(-1, row - 1)));
        }
        if (unit < 0 || !isPlaced(unit, segment)) {
            return Optional.empty();
        }
        boolean isVariable = part == Part.DATA && row >= 0;
        return Optional.of(new Spot(
                part,
                unit,
                segment,
                isVariable ? index.object(unit).names().data().get(row).offset() : row));
    }
}
