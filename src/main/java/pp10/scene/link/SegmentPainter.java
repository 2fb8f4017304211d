package pp10.scene.link;

import java.awt.Color;
import java.util.Optional;
import pp10.linker.LinkStep;
import pp10.object.Segment;
import pp10.scene.BlockPainter;
import pp10.scene.Blocks;
import pp10.scene.Box;
import pp10.scene.CodeRow;
import pp10.scene.Column;
import pp10.scene.Face;
import pp10.scene.Palette;
import pp10.scene.Pen;
import pp10.scene.Pose.Focus;
import pp10.scene.StepTime;

/** Draws the code segment or the data segment: the blocks that have landed, and the one that is on its way. */
final class SegmentPainter {
    private static final double LEAST_STRIPE = 4;

    private final Pen pen;
    private final Palette palette;
    private final LinkFrame frame;
    private final LinkIndex index;
    private final StepTime moment;
    private final Segment segment;
    private final Part part;
    private final Column column;
    private final BlockPainter painter;

    SegmentPainter(Pen pen, LinkFrame frame, Segment segment) {
        this.pen = pen;
        this.palette = pen.palette();
        this.frame = frame;
        this.index = frame.index();
        this.moment = frame.moment();
        this.segment = segment;
        this.part = segment == Segment.CODE ? Part.CODE : Part.DATA;
        this.column = frame.column(part);
        this.painter = new BlockPainter(pen, column);
    }

    void paint() {
        double end = painter.title(pen.messages().text(segment == Segment.CODE ? "scene.code" : "scene.data"));
        if (index.link().units().isEmpty()) {
            return;
        }
        if (column.blocks().isCrowded() && column.view().right() - end > 50) {
            overview(new Box(end + 10, column.view().y() - 15, column.view().right() - end - 10, 8));
        }
        if (!frame.isPlaced(index.units() - 1, segment)) {
            painter.well();
        }
        Viewing.Drag drag = frame.options().drag();
        painter.eachBlock(block -> {
            int unit = block - part.blockOf(0);
            if (unit < 0) {
                added();
            } else if (frame.isPlaced(unit, segment) || (drag != null && drag.part() == part)) {
                block(painter, unit, column.block(block));
            } else if (index.placing(unit, segment) == moment.step()) {
                pen.faded(moment.turn(), () -> awaited(unit, column.block(block)));
            }
        });
    }

    /** Drawn after every column, since it flies over them. */
    void paintTraveller(int unit) {
        if (frame.isPlaced(unit, segment) || moment.travel() == 0) {
            return;
        }
        Box to = column.block(part.blockOf(unit));
        Box from = new Box(-to.width(), to.y(), to.width(), to.height());
        if (frame.has(Part.OBJECTS)) {
            Box object = frame.column(Part.OBJECTS).block(unit);
            double height = segment == Segment.CODE ? to.height() : Math.min(to.height(), Blocks.HEADER + Blocks.ROW);
            from = object.between(object.y(), object.y() + height);
        }
        Box box = from.toward(to, moment.travel());
        // On its way it may be outside its own column's heights, but not outside those of the tallest.
        Box sky = frame.column(Part.CODE).view();
        Box view = sky.toward(column.view(), moment.travel());
        BlockPainter free = new BlockPainter(pen, new Column(column.blocks(), view, column.pose()));
        pen.faded(Math.min(1, moment.travel() * 10), () -> {
            pen.faded(0.12, () -> pen.fill(box.cutTo(view).inset(-3, -3), 8, Color.BLACK));
            pen.clipped(box.cutTo(view).inset(-2, -1), () -> block(free, unit, box));
        });
    }

    private void awaited(int unit, Box box) {
        Box outline = box.cutTo(column.view());
        Color color = frame.color(unit, palette);
        pen.fill(outline, 5, Palette.mix(palette.highlight(), palette.canvas(), 0.5));
        pen.dashed(outline, 5, color);
        String base = pen.messages().text("scene.base", "?");
        pen.textBefore(base, box.x(), box.right() - 8, box.y() + Blocks.HEADER / 2, Face.STRONG, color);
    }

    private void block(BlockPainter with, int unit, Box box) {
        int size = index.info(unit).size(segment);
        Object base = frame.isPlaced(unit, segment) ? index.base(unit, segment) : "?";
        BlockPainter.Label label = new BlockPainter.Label(
                index.link().unitName(unit),
                pen.messages().text(segment == Segment.CODE ? "scene.instructions" : "scene.cells", size),
                pen.messages().text("scene.base", base),
                frame.color(unit, palette),
                unit == frame.options().unit() || index.placing(unit, segment) == moment.step(),
                frame.options().lit().at(unit, segment, -1));
        with.block(part.blockOf(unit), box, label, (row, rowBox) -> {
            Focus focus = new Focus(part.blockOf(unit), row);
            CodeRow.highlight(pen, rowBox, frame.asDefinition(segment, focus));
            if (segment == Segment.CODE) {
                instruction(unit, row, rowBox);
            } else {
                variable(unit, index.object(unit).names().data().get(row), rowBox);
            }
        });
    }

    private void instruction(int unit, int offset, Box box) {
        CodeRow.highlight(pen, box, moment.emphasis(index.writing(index.base(unit, segment) + offset)));
        if (frame.options().lit().at(unit, segment, offset)) {
            CodeRow.select(pen, box);
        }
        frame.linkedRow(unit, offset, palette, pen.messages()).paint(pen, box, frame.digits(segment));
    }

    private void variable(int unit, UnitNames.Cells cells, Box box) {
        if (frame.options().lit().at(unit, segment, cells.offset())) {
            CodeRow.select(pen, box);
        }
        boolean hasAddress = frame.isPlaced(unit, segment) && !frame.options().isQuiz();
        String address = hasAddress ? Integer.toString(index.base(unit, segment) + cells.offset()) : "?";
        double x = box.x() + 7 + frame.digits(segment) * Face.DIGIT;
        pen.textBefore(address, box.x(), x, box.middle(), Face.BOLD_CODE, frame.color(unit, palette));
        String note = pen.messages().text("scene.offset", cells.offset());
        if (hasAddress && x + Face.CODE.width(cells.name()) + Face.NOTE.width(note) + 25 > box.right()) {
            // Where room is short, the name says more than an offset that has already been added.
            note = "";
        }
        double right = pen.textBefore(note, x, box.right() - 9, box.middle(), Face.NOTE, palette.muted()) - 6;
        x = pen.text(cells.name(), x + 10, right, box.middle(), Face.CODE, palette.text());
        String size = pen.messages().text("scene.cells", cells.size());
        if ((cells.size() > 1 || cells.name().isEmpty()) && x + 8 + Face.NOTE.width(size) < right) {
            pen.text(size, x + 8, right, box.middle(), Face.NOTE, palette.muted());
        }
    }

    /** The addresses before the first unit, which stay empty until phase 3. */
    private void added() {
        if (moment.step() < index.placing(0, Segment.CODE)) {
            return;
        }
        BlockPainter.Label none = new BlockPainter.Label("", "", "", palette.muted(), false, false);
        painter.block(0, column.block(0), none, (address, box) -> {
            int step = index.writing(address);
            CodeRow.highlight(pen, box, moment.emphasis(step));
            Optional<CodeRow> row = frame.addedRow(address, palette, pen.messages());
            double shown = row.isEmpty() ? 0 : step == moment.step() ? moment.travel() : 1;
            int digits = frame.digits(segment);
            pen.faded(1 - Math.min(1, 2 * shown), () -> {
                double x = box.x() + 7 + digits * Face.DIGIT;
                pen.textBefore(Integer.toString(address), box.x(), x, box.middle(), Face.CODE, palette.muted());
                String kept = pen.messages().text("scene.kept");
                pen.text(kept, x + Face.DIGIT, box.right() - 7, box.middle(), Face.NOTE, palette.muted());
            });
            pen.faded(2 * shown - 1, () -> row.orElseThrow().paint(pen, box, digits));
        });
    }

    /** The whole segment to scale, with a mark where the step is. */
    private void overview(Box box) {
        double perCell = box.width() / Math.max(1, index.size(segment));
        pen.fill(box, 0, palette.line());
        // Units too many to tell apart are drawn as one band, a few pixels at a time.
        int stride = (int) Math.ceil(index.units() * LEAST_STRIPE / box.width());
        for (int unit = 0; unit < index.units() && frame.isPlaced(unit, segment); unit += stride) {
            int last = Math.min(index.units(), unit + stride) - 1;
            double x = index.base(unit, segment) * perCell;
            double end = (index.base(last, segment) + index.info(last).size(segment)) * perCell;
            Color color =
                    Palette.mix(stride == 1 ? frame.color(unit, palette) : palette.accent(), palette.canvas(), 0.6);
            pen.fill(new Box(box.x() + x, box.y(), end - x, box.height()), 0, color);
        }
        if (index.step(moment.step()) instanceof LinkStep.Patch patch
                && (segment == Segment.CODE || patch.segment() == segment)) {
            double x = Math.min(box.width(), (segment == Segment.CODE ? patch.address() : patch.value()) * perCell);
            pen.fill(new Box(box.x() + x - 1.5, box.y() - 3, 3, box.height() + 6), 1.5, palette.text());
        }
    }
}
