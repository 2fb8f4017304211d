package pp10.workbench.run;

import java.awt.AlphaComposite;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import pp10.debugger.Moment;
import pp10.debugger.memory.Block;
import pp10.debugger.memory.Folding;
import pp10.debugger.memory.MemoryMap;
import pp10.debugger.memory.Row;
import pp10.debugger.memory.Rows;
import pp10.object.Segment;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Selection;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Value;

/** The picture of memory: it scrolls, unfolds and selects. It keeps SP in sight, unless the user has looked away. */
@SuppressWarnings("serial")
final class MemoryView extends JPanel implements MemoryPainter.Marking {
    private final Context context;
    private final Runner runner;
    private final JScrollBar bar = new JScrollBar();
    private final Value<Optional<Row>> selection = new Value<>(Optional.empty());
    private final Folding folding = new Folding();
    private @Nullable Moment moment;
    private @Nullable Rows rows;
    private int first;
    private int selected = -1;
    private boolean followsSp = true;
    private boolean isAdjusting;
    private double wheel;

    MemoryView(Context context, Runner runner) {
        this.context = context;
        this.runner = runner;
        setName("memory");
        setFocusable(true);
        setToolTipText("");
        getAccessibleContext().setAccessibleName(context.messages().text("run.memory"));
        bar.setName("memory-scroll");
        bar.addAdjustmentListener(event -> {
            if (!isAdjusting) {
                lookAt(bar.getMaximum() - bar.getVisibleAmount() - bar.getValue());
            }
        });
        addMouseWheelListener(event -> {
            if ((event.getModifiersEx() & Keys.MENU) == 0) {
                // A touchpad turns the wheel by fractions of a notch.
                wheel += event.getPreciseWheelRotation() * event.getScrollAmount();
                lookAt(first - (int) wheel);
                wheel %= 1;
            }
        });
        Resizes.listen(this, () -> {
            follow();
            if (moment != null
                    && moment.clue().isPresent()
                    && selected >= 0
                    && !window().orElseThrow().shows(selected)) {
                scrollTo(selected);
            }
        });
        Clicks.onPress(this, this::press);
        bind(KeyEvent.VK_UP, () -> select(selected < 0 ? first : selected + 1));
        bind(KeyEvent.VK_DOWN, () -> select(selected < 0 ? first : selected - 1));
        bind(KeyEvent.VK_PAGE_UP, () -> select(Math.max(selected, first) + bar.getVisibleAmount()));
        bind(KeyEvent.VK_PAGE_DOWN, () -> select(Math.max(selected, first) - bar.getVisibleAmount()));
        bind(KeyEvent.VK_HOME, () -> select(Integer.MAX_VALUE));
        bind(KeyEvent.VK_END, () -> select(0));
        bind(KeyEvent.VK_SPACE, this::toggleFold);
        runner.changed().listen(changed -> update());
        context.spotlight().onChange(spotlight -> repaint());
        update();
    }

    JScrollBar scrollBar() {
        return bar;
    }

    Value<Optional<Row>> selection() {
        return selection;
    }

    Optional<MemoryWindow> window() {
        return Optional.ofNullable(rows).map(shown -> new MemoryWindow(shown, first, getHeight()));
    }

    void selectAt(Point point) {
        window().ifPresent(window -> {
            int row = window.rowAt(point.y);
            if (row >= 0) {
                select(row);
            } else {
                setSelected(-1);
            }
        });
    }

    /** Selects the row of a cell, if the cell is in use, and brings it into sight. What holds it is unfolded. */
    void selectCell(long address) {
        while (rows != null && rows.indexOf(address) >= 0) {
            Row row = rows.get(rows.indexOf(address));
            if (row.node().childCount() == 0) {
                select(rows.indexOf(address));
                return;
            }
            folding.toggle(row.node());
            layOut();
        }
    }

    /** Brings the row of a cell to the top of the view. */
    void reveal(long address) {
        if (rows != null) {
            lookAt(MemoryWindow.endingAt(rows, rows.indexOf(address), getHeight())
                    .first());
        }
    }

    @Override
    public boolean isLit(Row row) {
        Block block = row.block();
        return block.kind() == Block.Kind.GLOBALS
                && !runner.isStale()
                && context.spotlight().get().lightsCell(block.name(), row.address() - block.first());
    }

    @Override
    public boolean isWatched(Row row) {
        return rows != null && runner.isWatched(row.cells(rows.memory()));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        MemoryWindow window = window().orElse(null);
        int index = window == null ? -1 : window.rowAt(event.getY());
        if (window == null || index < 0) {
            return null;
        }
        Row row = window.rows().get(index);
        return describe(row, window.rows().memory())
                + runner.lifeOf(Segment.DATA, row.address())
                        .map(life -> "\n\n" + life)
                        .orElse("");
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Look.smooth(graphics);
        MemoryWindow window = window().orElse(null);
        if (moment == null || window == null) {
            g.setFont(Look.font());
            g.setColor(Look.palette().muted());
            Markers.text(
                    g,
                    context.messages().text("run.memory.empty"),
                    Look.scale(8),
                    Look.scale(16),
                    getWidth() - Look.scale(16));
        } else {
            if (runner.session().flatMap(Session::progress).isPresent()) {
                // The run has left this moment behind.
                g.setComposite(AlphaComposite.SrcOver.derive(0.35f));
            }
            new MemoryPainter(g, context, moment, window, getWidth(), this).paint(selected);
        }
        g.dispose();
    }

    private String describe(Row row, MemoryMap memory) {
        Messages messages = context.messages();
        return messages.text(
                "run.memory.row",
                row.block().title(memory.state()),
                row.address(),
                row.label(memory),
                row.value(memory));
    }

    private void update() {
        Moment now = runner.moment().orElse(null);
        if (now == null) {
            followsSp = true;
            moment = null;
            rows = null;
            setSelected(-1);
        } else if (moment == null || !now.state().equals(moment.state())) {
            moment = now;
            layOut();
            // The next question is most likely about this cell, so one key asks it.
            now.clue().ifPresent(cell -> {
                follow(true);
                selectCell(cell);
                followsSp = true;
                requestFocusInWindow();
            });
        }
        follow();
    }

    /** The selection stays on its cell for as long as that is in use. */
    private void layOut() {
        if (moment != null) {
            Rows next = new Rows(moment.memory(), folding);
            Row picked = selection.get().orElse(null);
            int index = picked == null ? -1 : next.indexOf(moment.memory().pointerTo(picked.address()));
            while (picked != null && index > 0 && next.get(index).depth() > picked.depth()) {
                index--;
            }
            rows = next;
            setSelected(index);
        }
    }

    /** A clue stays in sight for its own moment, even if SP then does not. */
    private void follow() {
        follow(followsSp && (moment == null || moment.clue().isEmpty()));
    }

    private void follow(boolean showsSp) {
        MemoryWindow window = window().orElse(null);
        if (window == null || moment == null) {
            bar.setVisible(false);
            repaint();
            return;
        }
        int sp = Math.max(0, window.rows().indexOf(moment.state().sp()));
        scrollTo(first);
        if (showsSp && !window().orElseThrow().shows(sp)) {
            int above = Math.min(sp + 2, window.rows().count() - 1);
            scrollTo(MemoryWindow.endingAt(window.rows(), bar.getVisibleAmount() > 6 ? above : sp, getHeight())
                    .first());
        }
    }

    /** Scrolls because the user asks. */
    private void lookAt(int row) {
        scrollTo(row);
        followsSp = moment == null
                || window().filter(window -> window.shows(window.rows()
                                .indexOf(window.rows().memory().state().sp())))
                        .isPresent();
    }

    private void scrollTo(int row) {
        if (rows != null) {
            int highest =
                    MemoryWindow.endingAt(rows, rows.count() - 1, getHeight()).first();
            first = Math.max(0, Math.min(row, highest));
            int page = rows.count() - highest;
            isAdjusting = true;
            bar.setValues(highest - first, page, 0, rows.count());
            bar.setBlockIncrement(page);
            bar.setVisible(highest > 0);
            isAdjusting = false;
            repaint();
        }
    }

    private void press(MouseEvent event) {
        requestFocusInWindow();
        selectAt(event.getPoint());
        if (SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 1) {
            toggleFold();
        }
    }

    private void toggleFold() {
        selection.get().filter(row -> row.node().childCount() > 0).ifPresent(row -> {
            folding.toggle(row.node());
            layOut();
            // The children open upward, so there must be room for some above their heading.
            boolean isHidden = !row.isOpen()
                    && window().filter(window -> !window.shows(selected + 1)).isPresent();
            lookAt(isHidden ? first + bar.getVisibleAmount() / 2 : first);
        });
    }

    private void select(int wanted) {
        MemoryWindow window = window().orElse(null);
        if (window == null || window.rows().count() == 0) {
            return;
        }
        int row = Math.max(0, Math.min(wanted, window.rows().count() - 1));
        setSelected(row);
        if (!window.shows(row)) {
            lookAt(
                    row < first
                            ? row
                            : MemoryWindow.endingAt(window.rows(), row, getHeight())
                                    .first());
        }
        Row picked = window.rows().get(row);
        Block block = picked.block();
        boolean isInUnit = block.kind() == Block.Kind.GLOBALS && !block.name().isEmpty();
        context.selection()
                .set(isInUnit ? new Selection.Cell(block.name(), picked.address() - block.first()) : Selection.NONE);
        getAccessibleContext()
                .setAccessibleDescription(describe(picked, window.rows().memory()));
    }

    private void setSelected(int row) {
        selected = row;
        selection.set(rows == null || row < 0 ? Optional.empty() : Optional.of(rows.get(row)));
        repaint();
    }

    private void bind(int key, Runnable work) {
        registerKeyboardAction(event -> work.run(), Keys.plain(key), WHEN_FOCUSED);
    }
}
