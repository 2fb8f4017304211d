package pp10.scene.link;

import java.util.EnumMap;
import java.util.Map;
import pp10.scene.BlockPainter;
import pp10.scene.Blocks;
import pp10.scene.Box;
import pp10.scene.Easing;

/**
 * Shares an area among the columns. As it narrows the object files go, as it gets lower the symbol table goes, and only
 * then does the drawing shrink. On a large screen it grows.
 *
 * @param scale what the drawing is multiplied by; the boxes are from before that
 */
record LinkLayout(double scale, Map<Part, Box> views) {
    private static final double LEAST_WIDTH = 470;
    private static final double LEAST_HEIGHT = 130;
    private static final double WIDTH_FOR_OBJECTS = 720;
    private static final double AMPLE_WIDTH = 1140;
    private static final double AMPLE_HEIGHT = 520;
    private static final double MOST_SCALE = 1.5;
    private static final double MOST_WIDTH = 1300;
    private static final double MARGIN = 8;

    /**
     * The heights are what the data and the symbols would like.
     *
     * @param gap the least room between the segments, for the value on an arrow
     * @param hasCode while there is none, the objects may have its place
     */
    static LinkLayout of(Box area, double dataHeight, double symbolsHeight, double gap, boolean hasCode) {
        // It grows more slowly than its room. Otherwise a higher zoom, which leaves less room, would make it smaller.
        double growth = Math.sqrt(Math.min(area.width() / AMPLE_WIDTH, area.height() / AMPLE_HEIGHT));
        double scale = Easing.clamp(
                        Math.min(Easing.squeezed(area.width() / LEAST_WIDTH), area.height() / LEAST_HEIGHT), 0.01, 1)
                * Easing.clamp(growth, 1, MOST_SCALE);
        Box all = new Box(area.x() / scale, area.y() / scale, area.width() / scale, area.height() / scale);
        all = all.inset(MARGIN + Math.max(0, all.width() - MOST_WIDTH) / 2, 0);
        all = all.between(all.y() + BlockPainter.TITLE, all.bottom() - 2);
        Map<Part, Box> views = new EnumMap<>(Part.class);
        Box right;
        if (all.width() >= WIDTH_FOR_OBJECTS) {
            views.put(Part.OBJECTS, slice(all, 0, 0.265));
            views.put(Part.CODE, slice(all, 0.315, 0.625));
            right = slice(all, Math.max(0.715, 0.625 + gap / all.width()), 1);
        } else {
            views.put(Part.CODE, slice(all, 0, 0.51));
            if (!hasCode) {
                views.put(Part.OBJECTS, slice(all, 0, 0.51));
            }
            right = slice(all, Math.max(0.63, 0.51 + gap / all.width()), 1);
        }
        double between = BlockPainter.TITLE + 8;
        double room = right.height() - between;
        if (symbolsHeight == 0 || room < 7 * Blocks.ROW) {
            views.put(Part.DATA, right);
        } else {
            double data = Math.min(dataHeight, Math.max(room * 0.55, room - symbolsHeight));
            views.put(Part.DATA, right.between(right.y(), right.y() + data));
            views.put(Part.SYMBOLS, right.between(right.y() + data + between, right.bottom()));
        }
        return new LinkLayout(scale, views);
    }

    private static Box slice(Box all, double from, double to) {
        return new Box(
                Math.rint(all.x() + all.width() * from), all.y(), Math.rint(all.width() * (to - from)), all.height());
    }
}
