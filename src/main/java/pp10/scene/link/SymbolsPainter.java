package pp10.scene.link;

import java.awt.Color;
import pp10.linker.GlobalSymbol;
import pp10.linker.LinkStep;
import pp10.object.Segment;
import pp10.scene.BlockPainter;
import pp10.scene.Box;
import pp10.scene.CodeRow;
import pp10.scene.Column;
import pp10.scene.Face;
import pp10.scene.Palette;
import pp10.scene.Pen;
import pp10.scene.StepTime;

/** Draws the global symbol table. A symbol's sum is complete as soon as its unit has the base that it needs. */
final class SymbolsPainter {
    private final Pen pen;
    private final LinkFrame frame;
    private final Column column;

    SymbolsPainter(Pen pen, LinkFrame frame) {
        this.pen = pen;
        this.frame = frame;
        this.column = frame.column(Part.SYMBOLS);
    }

    void paint() {
        BlockPainter painter = new BlockPainter(pen, column);
        painter.title(pen.messages().text("link.map.symbols"));
        BlockPainter.Label label = new BlockPainter.Label(
                pen.messages().text("link.map.symbol"),
                "",
                pen.messages().text("link.map.sum"),
                pen.palette().muted(),
                false,
                false);
        painter.eachBlock(block -> painter.block(block, column.block(block), label, this::row));
    }

    private void row(int row, Box box) {
        Palette palette = pen.palette();
        GlobalSymbol global = frame.index().link().symbols().get(row);
        Segment segment = global.symbol().segment();
        boolean isKnown = frame.isPlaced(global.unit(), segment);
        CodeRow.highlight(pen, box, emphasis(row, global));
        if (frame.options().lit().symbol(global.unit(), global.symbol().name())) {
            CodeRow.select(pen, box);
        }
        double y = box.middle();
        double right = box.right() - 8;
        boolean isShown = isKnown && !frame.options().isQuiz();
        String address = isShown ? Integer.toString(global.address()) : "?";
        Color color = frame.color(global.unit(), palette);
        right = pen.textBefore(address, box.x(), right, y, Face.BOLD_CODE, isShown ? color : palette.muted()) - 4;
        String sum = global.symbol().offset() + " + " + (isShown ? global.base() : "?") + " =";
        right = pen.textBefore(sum, box.x(), right, y, Face.NOTE, palette.muted()) - 6;
        double x = pen.text(global.qualifiedName(), box.x() + 8, right, y, Face.SMALL_CODE, color) + 6;
        String kind = pen.messages().text(segment.label());
        if (x + Face.NOTE.width(kind) < right) {
            pen.text(kind, x, right, y, Face.NOTE, palette.muted());
        }
    }

    private double emphasis(int row, GlobalSymbol global) {
        StepTime moment = frame.moment();
        int placing = frame.index().placing(global.unit(), global.symbol().segment());
        double strength = moment.hasLanded(placing) ? moment.emphasis(placing) : 0;
        for (int step = moment.step() - 1; step <= moment.step(); step++) {
            if (frame.index().step(step) instanceof LinkStep.FixUp
                    && frame.index().latestSymbol(step) == row) {
                strength += moment.emphasis(step);
            }
        }
        return Math.min(1, strength);
    }
}
