package pp10.workbench.run;

import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JTextArea;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import javax.swing.text.JTextComponent;
import javax.swing.text.NavigationFilter;
import javax.swing.text.Position;
import pp10.source.Span;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Style;

/**
 * The console's text, followed by the line that is being typed, which alone can be edited. It is a real text area, so
 * dead keys, input methods, selecting and copying work as they do everywhere.
 */
@SuppressWarnings("serial")
final class ConsoleArea extends JTextArea {
    private final Consumer<String> entered;
    private List<Span> typed = List.of();
    private String shown = "";
    private boolean isUpdating;

    /** {@code entered} is given whole lines. */
    ConsoleArea(Consumer<String> entered) {
        this.entered = entered;
        Style.CODE.on(this);
        setName("console");
        setOpaque(false);
        setMargin(new Insets(4, 8, 4, 8));
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        ((AbstractDocument) getDocument()).setDocumentFilter(new LastLineOnly());
        setNavigationFilter(new StayIfUnpainted());
        registerKeyboardAction(event -> enter(), Keys.plain(KeyEvent.VK_ENTER), WHEN_FOCUSED);
    }

    /** Replaces all but the line that is being typed. */
    void show(ConsoleText console) {
        String text = console.text();
        typed = console.typed();
        if (!text.equals(shown)) {
            int same = Arrays.mismatch(text.toCharArray(), shown.toCharArray());
            int before = shown.length();
            shown = text;
            change(text.substring(same), same, before);
            setCaretPosition(getDocument().getLength());
        }
        repaint();
    }

    /** Hands on the line that is being typed, if there is one. */
    void finishLine() {
        if (getDocument().getLength() > shown.length()) {
            enter();
        }
    }

    void clearLine() {
        change("", shown.length(), getDocument().getLength());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Look.smooth(graphics);
        Rectangle clip = g.getClipBounds();
        int first = viewToModel2D(new Point(0, clip.y));
        int last = viewToModel2D(new Point(getWidth(), clip.y + clip.height));
        g.setColor(Look.palette().surface());
        g.fill(clip);
        g.setColor(Markers.band(Look.palette(), Look.palette().ok()));
        typed.stream()
                .filter(span -> span.end() >= first && span.start() <= last)
                .forEach(span -> paintBehind(g, span));
        g.dispose();
        super.paintComponent(graphics);
    }

    private void paintBehind(Graphics2D g, Span span) {
        try {
            Rectangle2D from = modelToView2D(span.start());
            Rectangle2D to = modelToView2D(span.end());
            int pad = Look.scale(2);
            g.fillRoundRect(
                    (int) from.getX() - pad,
                    (int) from.getY(),
                    (int) (to.getX() - from.getX()) + 2 * pad,
                    (int) from.getHeight(),
                    3 * pad,
                    3 * pad);
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void enter() {
        if (isEditable()) {
            String line = getText().substring(shown.length());
            clearLine();
            entered.accept(line + "\n");
        }
    }

    private void change(String text, int start, int end) {
        isUpdating = true;
        replaceRange(text, start, end);
        isUpdating = false;
    }

    /** Until it has been painted, Swing sends an arrow key to the offset -1, which no selection can have. */
    private static final class StayIfUnpainted extends NavigationFilter {
        @Override
        public int getNextVisualPositionFrom(
                JTextComponent text, int offset, Position.Bias bias, int direction, Position.Bias[] nextBias)
                throws BadLocationException {
            nextBias[0] = bias;
            int next = super.getNextVisualPositionFrom(text, offset, bias, direction, nextBias);
            return next < 0 ? offset : next;
        }
    }

    /** What is typed anywhere else goes to the end, as in a terminal. Of a paste, the whole lines are entered. */
    private final class LastLineOnly extends DocumentFilter {
        @Override
        public void insertString(FilterBypass bypass, int offset, String text, AttributeSet attributes)
                throws BadLocationException {
            replace(bypass, offset, 0, text, attributes);
        }

        @Override
        public void remove(FilterBypass bypass, int offset, int length) throws BadLocationException {
            if (isUpdating || offset >= shown.length()) {
                bypass.remove(offset, length);
            }
        }

        @Override
        public void replace(FilterBypass bypass, int offset, int length, String text, AttributeSet attributes)
                throws BadLocationException {
            int lines = text.lastIndexOf('\n') + 1;
            if (isUpdating || (offset >= shown.length() && lines == 0)) {
                bypass.replace(offset, length, text, attributes);
            } else if (lines == 0) {
                bypass.insertString(getDocument().getLength(), text, attributes);
                setCaretPosition(getDocument().getLength());
            } else {
                String begun =
                        getDocument().getText(shown.length(), getDocument().getLength() - shown.length());
                bypass.replace(shown.length(), begun.length(), text.substring(lines), attributes);
                // The document is locked until this returns.
                EventQueue.invokeLater(() -> entered.accept(begun + text.substring(0, lines)));
            }
        }
    }
}
