package pp10.workbench.objects;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.QuadCurve2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import pp10.object.Fixup;
import pp10.object.Symbol;
import pp10.scene.Arrow;
import pp10.scene.Box;
import pp10.scene.Palette;
import pp10.scene.Pen;
import pp10.source.Names;
import pp10.workbench.ui.Look;

/**
 * Routes an arrow from each fixup in view to the export that will fill it. Within a pair of cards it crosses their
 * gutter; to any other card it climbs to the lane above, so that no arrow ever runs over a table.
 */
final class FixupArrows {
    private static final double BEND = 8;

    /** A place beside a row, in the drawing's units. {@code side} is 1 if the gutter is to its right, or else -1. */
    record End(double x, double y, int side) {}

    /** {@code to} is null if nothing fills the fixup. */
    record Route(Fixup fixup, End from, @Nullable End to, int track, boolean isLit) {
        void paint(Pen pen) {
            Palette palette = pen.palette();
            Color color = palette.unit(fixup.module());
            double thickness = isLit ? 3 : 1;
            Color ink = isLit ? color : Palette.mix(color, palette.canvas(), 0.75);
            if (to == null) {
                double x = from.x() + from.side() * 17;
                pen.fill(new Box(Math.min(x, from.x()), from.y() - 1, 17, 2), 0, palette.error());
                pen.fill(new Box(x - 8, from.y() - 8, 16, 16), 8, palette.error());
                pen.cross(x, from.y(), palette.surface());
            } else if (Math.abs(to.x() - from.x()) <= ObjectStrip.GUTTER + 2) {
                Arrow arrow = to.side() == from.side()
                        ? Arrow.loop(from.x(), from.y(), to.y(), from.side() * 14.0)
                        : Arrow.across(from.x(), from.y(), to.x(), to.y());
                arrow.paint(pen, 1, thickness, ink);
            } else {
                overTheTop(pen, to, thickness, ink);
            }
        }

        private void overTheTop(Pen pen, End end, double thickness, Color ink) {
            double lane = 2.5 + 3 * track;
            double up = from.x() + from.side() * (8 + 3 * track);
            double down = end.x() + end.side() * (ObjectStrip.GUTTER / 2.0 - 2);
            double way = Math.signum(down - up) * BEND;
            // In pieces, since to smooth one path this large costs more than all the tables do.
            bend(pen, from.x(), from.y(), up, from.y() - BEND, thickness, ink);
            pen.fill(new Box(up - thickness / 2, lane + BEND, thickness, from.y() - lane - 2 * BEND), 0, ink);
            bend(pen, up + way, lane, up, lane + BEND, thickness, ink);
            pen.fill(
                    new Box(Math.min(up, down) + BEND, lane - thickness / 2, Math.abs(down - up) - 2 * BEND, thickness),
                    0,
                    ink);
            bend(pen, down - way, lane, down, lane + BEND, thickness, ink);
            pen.fill(new Box(down - thickness / 2, lane + BEND, thickness, end.y() - lane - 2 * BEND), 0, ink);
            bend(pen, end.x() + end.side() * BEND, end.y(), down, end.y() - BEND, thickness, ink);
            Arrow.head(pen, end.x(), end.y(), end.side(), ink);
        }

        /** A quarter turn, from a level line to an upright one. */
        private static void bend(Pen pen, double x, double y, double toX, double toY, double thickness, Color ink) {
            pen.stroke(new QuadCurve2D.Double(x, y, toX, y, toX, toY), thickness, ink);
        }
    }

    private final ObjectStrip strip;

    FixupArrows(ObjectStrip strip) {
        this.strip = strip;
    }

    /** The lit ones come last, to be drawn on top. */
    List<Route> find() {
        List<Route> routes = new ArrayList<>();
        strip.cards().forEach((index, card) -> {
            RowTable<Fixup> table = card.tables().fixups;
            for (int row = table.firstRowInView(); table.isInView(row); row++) {
                Fixup fixup = table.rowAt(row);
                End from = beside(index, heightOf(table, row));
                int target = strip.indexOf(fixup.module());
                boolean isBroken = card.tables().problem(fixup).isPresent();
                if (isBroken || target >= 0) {
                    End to = isBroken ? null : export(target, fixup.name());
                    routes.add(new Route(
                            fixup,
                            from,
                            to,
                            Math.floorMod(target, 4),
                            card.tables().isLit(fixup)));
                }
            }
        });
        routes.sort(Comparator.comparing(Route::isLit));
        return routes;
    }

    /** The export's row or, if that is out of sight, its card's header. */
    private End export(int index, String name) {
        ObjectCard card = strip.cards().get(index);
        if (card != null) {
            RowTable<Symbol> table = card.tables().symbols;
            for (int row = table.firstRowInView(); table.isInView(row); row++) {
                if (Names.same(table.rowAt(row).name(), name)) {
                    return beside(index, heightOf(table, row));
                }
            }
        }
        return beside(index, Look.scale(ObjectStrip.LANE + 21));
    }

    private double heightOf(RowTable<?> table, int row) {
        return SwingUtilities.convertRectangle(table, table.getCellRect(row, 0, true), strip)
                .getCenterY();
    }

    private End beside(int index, double y) {
        Rectangle card = strip.place(index);
        boolean isRight = index % 2 == 0;
        return new End((isRight ? card.getMaxX() : card.getMinX()) / Look.scale(), y / Look.scale(), isRight ? 1 : -1);
    }
}
