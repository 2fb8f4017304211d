package pp10.workbench.run;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.fife.ui.rtextarea.Gutter;
import org.jspecify.annotations.Nullable;
import pp10.debugger.breakpoints.Breakpoint;
import pp10.debugger.breakpoints.CompiledText;
import pp10.debugger.breakpoints.TextVersion;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.workbench.code.CodeArea;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Edits;
import pp10.workbench.ui.Look;

/** The strip beside a source's line numbers, in an editor or in the Run stage, where a click sets a breakpoint. */
@SuppressWarnings("serial")
final class BreakpointGutter extends JComponent {
    private final Messages messages;
    private final BreakpointList breakpoints;
    private final CodeArea area;
    private final Supplier<String> file;
    private final Supplier<Optional<CompiledText>> compiled;

    /** The area's text and the breakpoints by their line in it. Both are worked out when they are next needed. */
    private @Nullable TextVersion text;

    private @Nullable Map<Integer, List<Breakpoint>> byLine;
    private int positionLine;
    private Function<Palette, Color> positionColor = Palette::accent;
    private int menuLine;

    /** {@code compiled} gives the version of the file whose lines are known to have code. */
    BreakpointGutter(
            Messages messages,
            BreakpointList breakpoints,
            CodeArea area,
            Supplier<String> file,
            Supplier<Optional<CompiledText>> compiled) {
        this.messages = messages;
        this.breakpoints = breakpoints;
        this.area = area;
        this.file = file;
        this.compiled = compiled;
        setName("breakpoints");
        setToolTipText("");
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Edits.listen(area.getDocument(), edit -> textChanged());
        area.addPropertyChangeListener("document", event -> textChanged());
        area.getFoldManager().addPropertyChangeListener(event -> repaint());
        Clicks.onPress(this, event -> {
            if (SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger()) {
                toggle(lineAt(event.getY()));
            }
        });
        Clicks.menu(
                this,
                point -> menuLine = lineAt(point.y),
                new Command(messages, "run.toggle-breakpoint", () -> toggle(menuLine)),
                new Command(messages, "run.condition", () -> askCondition(menuLine)));

        Gutter numbers = area.pane().getGutter();
        JPanel header = new JPanel(new BorderLayout());
        area.pane().setRowHeaderView(header);
        header.add(this, BorderLayout.WEST);
        header.add(numbers);
    }

    /** To call when the breakpoints, or the compiled text, have changed. */
    void refresh() {
        byLine = null;
        repaint();
    }

    /** Marks the line that the run is at; 0 for none. */
    void setPosition(int line, Function<Palette, Color> color) {
        positionLine = line;
        positionColor = color;
        repaint();
    }

    int caretLine() {
        return area.caretLine();
    }

    void toggle(int line) {
        Breakpoint wanted = at(line);
        breakpoints.toggle(presentAt(wanted.line()), wanted);
    }

    void askCondition(int line) {
        Breakpoint wanted = at(line);
        breakpoints.askCondition(area, presentAt(wanted.line()), wanted);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(Look.scale(18), 0);
    }

    @Override
    public String getToolTipText(MouseEvent event) {
        Breakpoint breakpoint =
                presentAt(lineAt(event.getY())).stream().findFirst().orElse(null);
        if (breakpoint == null) {
            return messages.text("run.gutter.none");
        }
        if (isDead(breakpoint)) {
            return messages.text("run.gutter.dead");
        }
        return breakpoint.condition().isEmpty()
                ? messages.text("run.gutter.plain")
                : messages.text("run.gutter.condition", breakpoint.condition());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Look.smooth(graphics);
        double x = getWidth() * 0.58;
        byLine().forEach((line, here) -> middleOf(line).ifPresent(y -> {
            boolean hasCondition =
                    here.stream().noneMatch(breakpoint -> breakpoint.condition().isEmpty());
            Markers.breakpoint(g, x, y, hasCondition, isDead(here.get(0)));
        }));
        middleOf(positionLine)
                .ifPresent(y -> Markers.position(
                        g,
                        x,
                        y,
                        positionColor.apply(Look.palette()),
                        !presentAt(positionLine).isEmpty()));
        g.dispose();
    }

    /** A new breakpoint for a click on a line. On a line with no code, it goes to the next that has some. */
    Breakpoint at(int line) {
        Breakpoint clicked = new Breakpoint(file.get(), text(), line, Breakpoint.WHOLE_LINE, "");
        return new Breakpoint(file.get(), text(), shownLine(clicked).orElse(line), Breakpoint.WHOLE_LINE, "");
    }

    private List<Breakpoint> presentAt(int line) {
        return byLine().getOrDefault(line, List.of());
    }

    private Map<Integer, List<Breakpoint>> byLine() {
        if (byLine == null) {
            Map<Integer, List<Breakpoint>> found = new HashMap<>();
            for (Breakpoint breakpoint : breakpoints.store().all()) {
                if (breakpoint.line() > 0 && breakpoint.file().equals(file.get())) {
                    shownLine(breakpoint)
                            .ifPresent(line -> found.computeIfAbsent(line, unused -> new ArrayList<>())
                                    .add(breakpoint));
                }
            }
            byLine = found;
        }
        return byLine;
    }

    private OptionalInt shownLine(Breakpoint breakpoint) {
        return compiled.get()
                .map(code -> code.shownLine(breakpoint, text()))
                .orElseGet(() -> breakpoint.lineIn(text()));
    }

    private boolean isDead(Breakpoint breakpoint) {
        return compiled.get().filter(code -> code.isDead(breakpoint)).isPresent();
    }

    private TextVersion text() {
        if (text == null) {
            text = new TextVersion(area.getText());
        }
        return text;
    }

    private void textChanged() {
        text = null;
        refresh();
    }

    private int lineAt(int y) {
        return area.getDocument().getDefaultRootElement().getElementIndex(area.viewToModel2D(new Point(0, y))) + 1;
    }

    private Optional<Double> middleOf(int line) {
        if (line < 1 || line > area.getLineCount() || area.getFoldManager().isLineHidden(line - 1)) {
            return Optional.empty();
        }
        return area.boundsOf(area.spanOfLine(line).start()).map(caret -> caret.getY() + area.getLineHeight() / 2.0);
    }
}
