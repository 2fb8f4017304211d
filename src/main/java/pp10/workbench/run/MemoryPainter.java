package pp10.workbench.run;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.OptionalLong;
import java.util.stream.Stream;
import pp10.debugger.Effect;
import pp10.debugger.Moment;
import pp10.debugger.memory.Block;
import pp10.debugger.memory.MemoryMap;
import pp10.debugger.memory.Part;
import pp10.debugger.memory.Row;
import pp10.debugger.memory.Rows;
import pp10.loader.Image;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.vm.CellKind;
import pp10.vm.Heap;
import pp10.workbench.Context;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Look;

/** Draws the rows of memory that are in sight: each block as a box, the lowest address at the bottom. */
final class MemoryPainter {
    /** What marks a row, beyond its own content. */
    interface Marking {
        boolean isLit(Row row);

        boolean isWatched(Row row);
    }

    private final Graphics2D g;
    private final Palette palette;
    private final Messages messages;
    private final Moment moment;
    private final Rows rows;
    private final MemoryWindow window;
    private final Marking marking;
    private final Font small = Look.font().deriveFont(Look.font().getSize2D() * 0.92f);
    private final Font titleFont = Look.strongFont().deriveFont(small.getSize2D());
    private final int left;
    private final int right;
    private final int margin;

    MemoryPainter(Graphics2D g, Context context, Moment moment, MemoryWindow window, int width, Marking marking) {
        this.g = g;
        this.palette = context.palette().get();
        this.messages = context.messages();
        this.moment = moment;
        this.rows = window.rows();
        this.window = window;
        this.marking = marking;
        left = Math.min(
                Look.scale(130), Math.max(width * 23 / 100, Math.min(widestTitle() + Look.scale(12), width / 3)));
        // In a narrow view the arrows and the registers give some of their margin to the cells.
        margin = Math.min(Look.scale(54), Math.max(Look.scale(30), width / 6));
        right = width - margin;
    }

    /** {@code selected} is a row, or -1. */
    void paint(int selected) {
        int last = window.last();
        if (last < window.first()) {
            return;
        }
        for (int block = rows.blockOf(window.first()); block <= rows.blockOf(last); block++) {
            paintBlock(block, selected);
        }
        for (int row = window.first(); row <= last; row++) {
            paintArrow(row, row == selected);
        }
        int sp = rows.indexOf(moment.state().sp());
        int fp = moment.state().fp() > moment.state().sp()
                ? -1
                : rows.indexOf(moment.state().fp());
        paintRegister(sp, sp == fp ? "SP FP" : "SP");
        paintRegister(sp == fp ? -1 : fp, "FP");
    }

    /** Of the titles that stay through a run, so that the boxes do not change their width at each step. */
    private int widestTitle() {
        Stream<String> units = moment.state().image().units().stream()
                .limit(100)
                .map(unit -> unit.info().name());
        return Stream.concat(Stream.of(messages.text("debug.block.operands")), units)
                .mapToInt(g.getFontMetrics(titleFont)::stringWidth)
                .max()
                .orElseThrow();
    }

    private void paintBlock(int index, int selected) {
        Block block = rows.memory().blocks().get(index);
        // One row more at each end keeps the corners of a block that goes on out of sight.
        int low = Math.max(rows.startOf(index), window.first() - 1);
        int high = Math.min(rows.startOf(index + 1) - 1, window.last() + 1);
        int top = window.top(high);
        int height = window.top(low) + window.rowHeight() - top;
        Color color = colorOf(block);
        float arc = Look.scale(9);
        Shape box = new RoundRectangle2D.Float(left + 0.5f, top + 0.5f, right - left - 1f, height - 1f, arc, arc);
        g.setColor(Palette.mix(color, palette.surface(), 0.1));
        g.fill(box);
        Shape clip = g.getClip();
        g.clip(box);
        for (int row = low; row <= high; row++) {
            paintRow(row, row == selected);
        }
        g.setClip(clip);
        g.setColor(Palette.mix(color, palette.surface(), 0.75));
        g.setStroke(new BasicStroke(Look.scale()));
        g.draw(box);

        g.setColor(color);
        g.setFont(titleFont);
        int titled = Math.max(low, Math.min(high, window.lastWhole()));
        String title = messages.text(block.title(moment.state()));
        int room = left - Look.scale(9);
        int arguments = title.indexOf('(');
        if (arguments > 0 && titled > low && g.getFontMetrics().stringWidth(title) > room) {
            Markers.textToTheLeft(g, title.substring(arguments), left - Look.scale(7), window.middle(titled - 1), room);
            title = title.substring(0, arguments);
        }
        // A name that is a little too long is set smaller rather than cut.
        float fit = (float) room / g.getFontMetrics().stringWidth(title);
        if (fit < 1) {
            g.setFont(titleFont.deriveFont(titleFont.getSize2D() * Math.max(0.7f, 0.95f * fit)));
        }
        Markers.textToTheLeft(g, title, left - Look.scale(7), window.middle(titled), room);
    }

    private void paintRow(int index, boolean isSelected) {
        Row row = rows.get(index);
        MemoryMap memory = rows.memory();
        int top = window.top(index);
        int middle = window.middle(index);
        Effect last = moment.last();
        boolean isChanged = last != null && !row.isOpen() && last.access().writes(row.cells(memory));
        if (isSelected || marking.isLit(row) || isChanged) {
            g.setColor(
                    isSelected || marking.isLit(row)
                            ? palette.highlight()
                            : Palette.mix(palette.ok(), palette.surface(), 0.24));
            g.fillRect(left, top, right - left, window.rowHeight());
        }
        if (isChanged) {
            g.setColor(palette.ok());
            g.fillRect(left, top, Look.scale(4), window.rowHeight());
        }

        Font code = Look.codeFont();
        int pad = Look.scale(8);
        g.setFont(code.deriveFont(code.getSize2D() * (row.address() >= Heap.START ? 0.78f : 0.9f)));
        g.setColor(palette.muted());
        int digits = Integer.toString(row.address() >= Heap.START ? Heap.START : Math.max(10, highestStackAddress()))
                .length();
        int x = left + pad + digits * g.getFontMetrics().charWidth('0');
        if (2 * (x - left) > right - left) {
            // In a narrow view, a long address would leave no room for the value.
            x = left;
        } else if (!row.isOpen()) {
            Markers.textToTheLeft(g, Integer.toString(row.address()), x, middle, x);
        }
        x += pad + row.depth() * Look.scale(8);
        if (row.node().childCount() > 0) {
            paintChevron(x + Look.scale(3), middle, row.isOpen());
            x += Look.scale(12);
        }
        paintNameAndValue(row, x, middle, isChanged);
    }

    /** A number is never cut for the sake of its name; a preview is. */
    private void paintNameAndValue(Row row, int x, int middle, boolean isChanged) {
        MemoryMap memory = rows.memory();
        int pad = Look.scale(8);
        String name = messages.text(row.label(memory));
        int nameWidth = g.getFontMetrics(Look.font()).stringWidth(name) + (marking.isWatched(row) ? Look.scale(18) : 0);
        boolean isPlain = row.cell(memory)
                .filter(cell -> cell.kind() != CellKind.UNDEFINED)
                .isPresent();
        String value = row.isOpen() ? row.node().type().toString() : messages.text(row.value(memory));
        g.setFont(
                isPlain
                        ? Look.codeFont().deriveFont(isChanged ? Font.BOLD : Font.PLAIN)
                        : row.isScalar() ? small.deriveFont(Font.ITALIC) : small);
        g.setColor(isPlain ? palette.text() : palette.muted());
        int room = right - pad - x - (row.isScalar() ? 0 : nameWidth + pad);
        int valueStart = Markers.textToTheLeft(g, value, right - pad, middle, room);

        Part part = row.part();
        boolean isNamed = part != null && !part.name().isEmpty();
        g.setFont(Look.font());
        g.setColor(isNamed ? palette.text() : palette.muted());
        int end = Markers.text(g, name, x, middle, valueStart - x - pad / 2);
        if (marking.isWatched(row)) {
            Icons.of("eye", 13, Palette::error).paintIcon(null, g, end + Look.scale(4), middle - Look.scale(6));
        }
    }

    /** Children lie above their heading, as their addresses do, so an open one points up. */
    private void paintChevron(int x, int y, boolean isOpen) {
        double size = 3.5 * Look.scale();
        g.fill(
                isOpen
                        ? Markers.polygon(x - size, y + size / 2, x + size, y + size / 2, x, y - size)
                        : Markers.polygon(x - size / 2, y - size, x - size / 2, y + size, x + size, y));
    }

    private void paintArrow(int index, boolean isSelected) {
        Row row = rows.get(index);
        OptionalLong address = row.target(rows.memory());
        int target = address.isPresent() ? rows.indexOf(address.getAsLong()) : -1;
        boolean isInSight = target >= window.first() && target <= window.last();
        Part part = row.part();
        boolean isSavedFp = part != null && part.role() == Part.Role.SAVED_FP;
        if (target < 0 || (isSavedFp && !isInSight && !isSelected)) {
            return;
        }
        double from = window.middle(index);
        double to = isInSight
                ? window.middle(target)
                : target < window.first() ? window.height() + Look.scale(30) : -Look.scale(30);
        double head = Look.scale(6);
        double bulge = Math.min(margin + Look.scale(4), Look.scale(18) + Math.abs(to - from) / 5);
        Path2D curve = new Path2D.Double();
        curve.moveTo(right, target == index ? from - head : from);
        curve.curveTo(right + bulge, from, right + bulge, to, right + (isInSight ? head : bulge * 0.75), to);
        g.setColor(isSavedFp && !isSelected ? Palette.mix(palette.muted(), palette.surface(), 0.6) : palette.accent());
        g.setStroke(new BasicStroke((isSelected ? 2.2f : 1.2f) * Look.scale()));
        g.draw(curve);
        if (isInSight) {
            g.fill(Markers.polygon(
                    right, to, right + 1.3 * head, to - 0.6 * head, right + 1.3 * head, to + 0.6 * head));
        }
    }

    private void paintRegister(int row, String name) {
        if (row >= window.first() && row <= window.last()) {
            g.setFont(Look.strongFont().deriveFont(small.getSize2D() * 0.85f));
            int width = g.getFontMetrics().stringWidth(name) + Look.scale(10);
            int x = right + margin - Look.scale(2) - width;
            int height = Look.scale(16);
            g.setColor(palette.text());
            g.fillRoundRect(x, window.middle(row) - height / 2, width, height, Look.scale(7), Look.scale(7));
            g.setColor(palette.surface());
            Markers.text(g, name, x + Look.scale(5), window.middle(row), width);
        }
    }

    private int highestStackAddress() {
        Image image = moment.state().image();
        return Math.max(moment.state().sp(), image.dataStart() + image.globals());
    }

    private Color colorOf(Block block) {
        return switch (block.kind()) {
            case GLOBALS, FRAME, SUB_BLOCK -> palette.unit(block.name());
            case HEAP, MORE_HEAP, BINDING_TABLE -> Palette.mix(palette.text(), palette.muted(), 0.6);
            case OPERANDS, OLDER_CALLS -> palette.muted();
        };
    }
}
