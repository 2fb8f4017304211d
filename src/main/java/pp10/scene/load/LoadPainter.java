package pp10.scene.load;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.OptionalInt;
import pp10.loader.Load;
import pp10.loader.LoadStep;
import pp10.object.Segment;
import pp10.scene.Arrow;
import pp10.scene.BlockPainter;
import pp10.scene.Box;
import pp10.scene.CodeRow;
import pp10.scene.Column;
import pp10.scene.Face;
import pp10.scene.Palette;
import pp10.scene.Pen;
import pp10.scene.Pose;
import pp10.scene.StepTime;
import pp10.scene.load.LoadRows.Block;

/** Draws one picture of a load. */
final class LoadPainter {
    private final Pen pen;
    private final LoadRows rows;
    private final Load load;
    private final LoadViewing viewing;
    private final StepTime moment;
    private final List<Column> columns;
    private final LoadWording wording;

    LoadPainter(Pen pen, LoadRows rows, LoadViewing viewing, StepTime moment, List<Column> columns) {
        this.pen = pen;
        this.rows = rows;
        this.load = rows.load();
        this.viewing = viewing;
        this.moment = moment;
        this.columns = columns;
        this.wording = new LoadWording(rows, moment, viewing, pen.palette(), pen.messages());
    }

    void paint() {
        paintRibbons();
        for (Age age : Age.values()) {
            Column column = columns.get(age.ordinal());
            BlockPainter painter = new BlockPainter(pen, column);
            double end = painter.title(pen.messages().text(age.title()));
            if (age == Age.LOADED) {
                painter.well();
                Box view = column.view();
                pen.textBefore(
                        wording.registers(),
                        end + 8,
                        view.right(),
                        view.y() - BlockPainter.TITLE / 2,
                        Face.HEADING,
                        pen.palette().accent());
            }
            painter.eachBlock(index -> paintBlock(painter, age, index));
        }
        paintTravellers();
        paintPatch();
    }

    private void paintRibbons() {
        BlockPainter painter = new BlockPainter(pen, columns.get(0));
        columns.get(0).eachBlockInView(index -> {
            Block block = rows.block(index);
            Color color = pen.palette().unit(block.name());
            if (block.origin() == LoadRows.Origin.OBJECT
                    && columns.get(0).view().x() >= 0) {
                painter.ribbon(boxOf(Age.COMPILED, index), boxOf(Age.LINKED, index), color);
            }
            if (moment.hasLanded(block.arrives())) {
                painter.ribbon(boxOf(originOf(block), index), boxOf(Age.LOADED, index), color);
            }
        });
    }

    private void paintBlock(BlockPainter painter, Age age, int index) {
        Block block = rows.block(index);
        boolean isThere = switch (age) {
            case COMPILED -> block.hasObject();
            case LINKED -> !block.isShared();
            case LOADED -> moment.hasLanded(block.arrives());
        };
        if (isThere) {
            paintBlockIn(painter, age, index, boxOf(age, index));
        } else if (age == Age.LINKED) {
            Box header = columns.get(age.ordinal()).header(index, boxOf(age, index));
            pen.text(
                    pen.messages().text("loading.stays-in-library"),
                    header.x() + 8,
                    header.right(),
                    header.middle(),
                    Face.NOTE,
                    pen.palette().muted());
        }
    }

    /** The blocks that this step brings slide across, still showing the addresses that they came with. */
    private void paintTravellers() {
        Column column = columns.get(Age.LOADED.ordinal());
        Box all = new Box(
                0, column.view().y(), column.view().right(), column.view().height());
        pen.clipped(
                all.inset(-2, -1),
                () -> column.eachBlockInView(index -> {
                    Block block = rows.block(index);
                    if (block.arrives() == moment.step() && !moment.hasLanded(moment.step()) && moment.travel() > 0) {
                        Box box = boxOf(originOf(block), index).toward(boxOf(Age.LOADED, index), moment.travel());
                        paintBlockIn(new BlockPainter(pen, column), originOf(block), index, box);
                    }
                }));
    }

    private void paintBlockIn(BlockPainter painter, Age age, int index, Box box) {
        Block block = rows.block(index);
        painter.block(index, box, wording.label(age, block), (row, place) -> {
            Pose.Focus here = new Pose.Focus(index, row);
            for (int step = Math.max(0, moment.step() - 1); step <= moment.step(); step++) {
                if (rows.fociOf(step).contains(here)) {
                    CodeRow.highlight(pen, place, moment.emphasis(step));
                }
            }
            if (age == Age.LOADED
                    && block.segment() == Segment.CODE
                    && viewing.pc().equals(OptionalInt.of(block.start() + row))) {
                CodeRow.highlight(pen, place, 1);
                pen.pill("PC", place.right() - 40, place.middle(), pen.palette().text());
            }
            if (viewing.isLit().test(LoadScene.spotOf(rows, index, row))) {
                CodeRow.select(pen, place);
            }
            if (block.segment() == Segment.CODE) {
                wording.instruction(age, block, row).paint(pen, place, wording.digits(age, Segment.CODE));
            } else {
                paintCell(age, block, row, place);
            }
        });
    }

    private void paintCell(Age age, Block block, int row, Box box) {
        LoadRows.DataRow cell = block.cells().get(row);
        Palette palette = pen.palette();
        double x = box.x() + 7 + wording.digits(age, Segment.DATA) * Face.DIGIT;
        pen.textBefore(
                wording.address(age, block, cell.offset()),
                box.x(),
                x,
                box.middle(),
                Face.BOLD_CODE,
                palette.unit(block.name()));
        String content = block.origin() == LoadRows.Origin.STUBS && age == Age.LOADED
                ? wording.tableCell(block.start() + cell.offset())
                : "";
        double right = pen.textBefore(content, x, box.right() - 7, box.middle(), Face.BOLD_CODE, palette.text());
        pen.text(cell.name(), x + Face.DIGIT, right - 6, box.middle(), Face.CODE, palette.text());
    }

    /** The base travels from the linked operand to the loaded one. */
    private void paintPatch() {
        if (moment.step() < 0 || !(load.steps().get(moment.step()) instanceof LoadStep.Patch patch)) {
            return;
        }
        Column from = columns.get(Age.LINKED.ordinal());
        Column to = columns.get(Age.LOADED.ordinal());
        rows.rowAt(Segment.CODE, patch.instruction())
                .filter(at -> to.shows(at.block(), at.row()))
                .ifPresent(at -> {
                    double y = to.row(at.block(), at.row()).middle();
                    Color color = pen.palette().unit(rows.block(at.block()).name());
                    Arrow arrow = Arrow.across(from.view().right(), y, to.view().x(), y);
                    arrow.paint(pen, moment.reach(), 2, color);
                    Point2D middle = arrow.at(0.5);
                    pen.faded(moment.reach(), () -> pen.pill("+" + patch.base(), middle.getX(), y - 17, color));
                });
    }

    private static Age originOf(Block block) {
        return block.isShared() ? Age.COMPILED : Age.LINKED;
    }

    private Box boxOf(Age age, int index) {
        return columns.get(age.ordinal()).block(index);
    }
}
