package pp10.scene.link;

import java.awt.Color;
import java.awt.geom.Point2D;
import pp10.linker.LinkStep;
import pp10.object.Segment;
import pp10.scene.Arrow;
import pp10.scene.Box;
import pp10.scene.CodeRow;
import pp10.scene.Column;
import pp10.scene.Easing;
import pp10.scene.Face;
import pp10.scene.Palette;
import pp10.scene.Pen;
import pp10.scene.Pose.Focus;
import pp10.scene.StepTime;

/** Draws the arrow from a definition to the operand that needs it, and the value that travels along it. */
final class PatchPainter {
    /** The share of its time that a value spends on the arrow, before it slides along its row. */
    private static final double ON_ARROW = 0.7;

    private final Pen pen;
    private final LinkFrame frame;
    private final StepTime moment;
    private final Column code;
    private final double gap;

    PatchPainter(Pen pen, LinkFrame frame) {
        this.pen = pen;
        this.frame = frame;
        this.moment = frame.moment();
        this.code = frame.column(Part.CODE);
        this.gap = frame.column(Part.DATA).view().x() - code.view().right();
    }

    void paint() {
        int step = moment.step();
        pen.faded(moment.emphasis(step - 1), () -> paint(step - 1, new StepTime(step - 1, 1)));
        paint(step, moment);
    }

    private void paint(int number, StepTime at) {
        LinkStep step = frame.index().step(number);
        Focus hole = step instanceof LinkStep.Reserve
                ? new Focus(0, 0)
                : step instanceof LinkStep.JumpToProgram
                        ? new Focus(0, 1)
                        : frame.camera().written(step).orElse(null);
        if (hole == null || !code.shows(hole.block(), hole.row())) {
            return;
        }
        Box row = code.row(hole.block(), hole.row());
        Palette palette = pen.palette();
        if (step instanceof LinkStep.Patch patch) {
            Arrow arrow = arrow(number, patch, row);
            if (frame.isSkipped(number)) {
                broken(arrow, at, "×");
            } else {
                carry(arrow, row, at, patch.value(), frame.color(LinkIndex.targetUnit(patch), palette));
            }
        } else if (step instanceof LinkStep.Reserve reserve) {
            Column data = frame.column(Part.DATA);
            Box all = data.view()
                    .between(data.block(0).y(), data.block(0).y() + data.height())
                    .cutTo(data.view());
            pen.faded(at.turn(), () -> pen.outline(all.inset(-3, -3), 7, 2, palette.accent()));
            Arrow arrow = Arrow.across(all.x() - 3, all.middle(), row.right(), row.middle());
            carry(arrow, row, at, reserve.cells(), palette.accent());
        } else if (step instanceof LinkStep.JumpToProgram jump) {
            Arrow arrow = loop(heightOf(code, new Focus(jump.unit() + 1, 0)), row);
            carry(arrow, row, at, jump.target(), frame.color(jump.unit(), palette));
        } else if (step instanceof LinkStep.Unresolved) {
            double y = row.middle() + (row.middle() > code.view().middle() ? -44 : 44);
            broken(Arrow.across(row.right() + gap * 0.7, y, row.right(), row.middle()), at, "?");
        }
    }

    /** From the definition or, if that is out of sight, from its line in the symbol table. */
    private Arrow arrow(int number, LinkStep.Patch patch, Box row) {
        Focus definition = frame.camera().definition(patch);
        Column home = patch.segment() == Segment.CODE ? code : frame.column(Part.DATA);
        if (!home.shows(definition.block(), definition.row())
                && patch instanceof LinkStep.FixUp
                && frame.has(Part.SYMBOLS)) {
            home = frame.column(Part.SYMBOLS);
            definition = new Focus(0, frame.index().latestSymbol(number));
        }
        double y = heightOf(home, definition);
        return home.equals(code) ? loop(y, row) : Arrow.across(home.view().x(), y, row.right(), row.middle());
    }

    private Arrow loop(double fromY, Box row) {
        // An instruction may jump to itself, and its arrow still needs two ends.
        double y = Math.abs(fromY - row.middle()) < 1 ? row.y() : fromY;
        return Arrow.loop(row.right(), y, row.middle(), gap / 2 - 4);
    }

    /** The height of a row or, if it is out of sight, of its block's header, which gives the base. */
    private static double heightOf(Column column, Focus focus) {
        double y = column.shows(focus.block(), focus.row())
                ? column.row(focus.block(), focus.row()).middle()
                : column.header(focus.block(), column.block(focus.block())).middle();
        return Easing.clamp(y, column.view().y() - 10, column.view().bottom() - 3);
    }

    private void carry(Arrow arrow, Box row, StepTime at, int value, Color color) {
        arrow.paint(pen, Math.max(at.reach(), Math.min(1, at.travel() / ON_ARROW)), 2.2, color);
        String text = Integer.toString(value);
        double travel = at.travel();
        Point2D point = arrow.at(Math.min(1, travel / ON_ARROW));
        double landing = CodeRow.operandX(row, frame.digits(Segment.CODE)) + text.length() * Face.DIGIT / 2;
        double x = Easing.mix(point.getX(), landing, Math.max(0, travel - ON_ARROW) / (1 - ON_ARROW));
        pen.faded(Math.min(travel * 12, 1 - at.settle()), () -> pen.pill(text, x, point.getY(), color));
        // A still picture, such as a slide, keeps the value on its arrow.
        Point2D half = arrow.at(0.5);
        pen.faded(at.settle(), () -> pen.pill(text, half.getX(), half.getY(), color));
    }

    private void broken(Arrow arrow, StepTime at, String sign) {
        Color color = pen.palette().error();
        arrow.paint(pen, at.reach(), 2.2, color);
        Point2D point = arrow.at(sign.equals("?") ? 0 : 0.5);
        pen.faded(at.reach(), () -> pen.pill(sign, point.getX(), point.getY(), color));
    }
}
