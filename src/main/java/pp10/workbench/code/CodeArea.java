package pp10.workbench.code;

import java.awt.Color;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import javax.swing.BorderFactory;
import javax.swing.JToolTip;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextAreaHighlighter;
import org.fife.ui.rsyntaxtextarea.SyntaxScheme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rtextarea.Gutter;
import org.fife.ui.rtextarea.RTextAreaUI;
import org.fife.ui.rtextarea.RTextScrollPane;
import org.jspecify.annotations.Nullable;
import pp10.project.FileKind;
import pp10.scene.Palette;
import pp10.source.Names;
import pp10.source.Place;
import pp10.source.Position;
import pp10.source.SourceText;
import pp10.source.Span;
import pp10.workbench.ui.Edits;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.PlainText;

/** A text area for source that follows the theme and the zoom. Its text has LF line ends only. */
public class CodeArea extends RSyntaxTextArea {
    /** What the editor library knows our language by. */
    public static final String SOURCE_STYLE = "text/pp10";

    static final String PCODE_STYLE = "text/pcode";

    private static final long serialVersionUID = 1;

    private final transient List<Marks> layers = new ArrayList<>();
    private final RTextScrollPane pane;
    private transient Function<MouseEvent, Optional<String>> hover = event -> Optional.empty();

    /** An area that is not on the screen yet has no size to scroll by. */
    private int revealWhenPainted = -1;

    /** Takes a document from {@link #document}. */
    public CodeArea(RSyntaxDocument document) {
        super(((SkimmedDocument) document).startSkimming());
        setTabSize(2);
        setUseFocusableTips(false);
        setAnimateBracketMatching(false);
        setShowMatchedBracketPopup(false);
        setPaintMatchedBracketPair(true);
        setAntiAliasingEnabled(true);
        setPopupMenu(null);
        setHighlighter(new Underlay());
        Edits.listen(document, edit -> layers.forEach(marks -> marks.shift(edit.offset(), edit.change())));
        Keys.release(
                this,
                WHEN_FOCUSED,
                Keys.menu(KeyEvent.VK_ADD),
                Keys.menu(KeyEvent.VK_SUBTRACT),
                Keys.plain(KeyEvent.VK_F2),
                Keys.shift(KeyEvent.VK_F2),
                Keys.menu(KeyEvent.VK_F2));
        pane = new RTextScrollPane(this, true);
        pane.setBorder(BorderFactory.createEmptyBorder());
        Keys.release(
                pane,
                WHEN_ANCESTOR_OF_FOCUSED_COMPONENT,
                Keys.menu(KeyEvent.VK_PAGE_UP),
                Keys.menu(KeyEvent.VK_PAGE_DOWN));
        applyLook();
        ((SkimmedDocument) document).stopSkimming();
    }

    /** A file's first word says what it is, here as everywhere. */
    static String styleOf(String text) {
        SourceText start = new SourceText("", text.substring(0, Math.min(text.length(), 4096)));
        return FileKind.ofText(start).orElse(FileKind.SOURCE) == FileKind.SOURCE ? SOURCE_STYLE : PCODE_STYLE;
    }

    /** A highlighted document. Filling a large one takes a while, and any thread may do it. */
    public static RSyntaxDocument document(String text, boolean isSource) {
        SkimmedDocument document = new SkimmedDocument();
        if (isSource) {
            document.setTokenMakerFactory(new PpTokenMaker.Factory());
            document.setSyntaxStyle(styleOf(text));
        }
        try {
            document.insertString(0, text, null);
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
        document.wideLines();
        return document;
    }

    /** The area in its scroll pane, with its gutter: this is what to put on the screen. */
    public final RTextScrollPane pane() {
        return pane;
    }

    /** A new layer of marks, over the earlier ones and under the text. */
    public final Marks addMarks(Marks.Shape shape, Function<Palette, Color> color) {
        Marks marks = new Marks(this, shape, color);
        layers.add(marks);
        return marks;
    }

    /** Sets what hovering shows. The text is HTML, so whatever a user wrote must be escaped. */
    public final void setHover(Function<MouseEvent, Optional<String>> html) {
        hover = html;
        setToolTipText("");
    }

    /** The line of the caret, counted from 1. */
    public final int caretLine() {
        return getCaretLineNumber() + 1;
    }

    /** A line, counted from 1, without its line end. One that is not there gives the nearest that is. */
    public final Span spanOfLine(int line) {
        int index = Math.max(0, Math.min(line, getLineCount()) - 1);
        return new Span(getDocument().getDefaultRootElement().getElement(index).getStartOffset(), endOfLine(index));
    }

    /** Where a place is. Lines and columns hold whatever line ends its file was compiled with. */
    public final Span spanOf(Place place) {
        Span line = spanOfLine(place.line());
        if (place.column() == 0) {
            return line;
        }
        int start = Math.min(line.end(), advance(line.start(), place.column() - 1));
        return new Span(start, advance(start, place.length()));
    }

    /** Where a stretch of a source is here. The source has this same text, but perhaps with other line ends. */
    public final Span spanOf(SourceText source, Span span) {
        if (source.text().length() == getDocument().getLength()) {
            return span;
        }
        IntUnaryOperator moved =
                offset -> spanOf(source.place(new Span(offset, offset))).start();
        return new Span(moved.applyAsInt(span.start()), moved.applyAsInt(span.end()));
    }

    public final Position positionOf(int offset) {
        int line = getDocument().getDefaultRootElement().getElementIndex(offset) + 1;
        String before = textOf(new Span(spanOfLine(line).start(), offset));
        return new Position(line, before.codePointCount(0, before.length()) + 1);
    }

    /** The letters and digits around an offset, which may be none. */
    public final Span wordAt(int offset) {
        Span line = spanOfLine(getDocument().getDefaultRootElement().getElementIndex(offset) + 1);
        String text = textOf(line);
        int start = offset - line.start();
        int end = start;
        while (start > 0 && Names.isPart(text.codePointBefore(start))) {
            start = text.offsetByCodePoints(start, -1);
        }
        while (end < text.length() && Names.isPart(text.codePointAt(end))) {
            end = text.offsetByCodePoints(end, 1);
        }
        return new Span(line.start() + start, line.start() + end);
    }

    public final String textOf(Span span) {
        try {
            return getText(span.start(), span.end() - span.start());
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** The offset of the character under the mouse, if there is one. */
    public final OptionalInt offsetAt(Point point) {
        int offset = viewToModel2D(point);
        Optional<Rectangle2D> caret = boundsOf(offset);
        int reach = getFontMetrics(getFont()).charWidth('m');
        if (caret.isEmpty()
                || Math.abs(caret.get().getX() - point.x) > reach
                || point.y > caret.get().getMaxY()) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(point.x < caret.get().getX() ? Math.max(0, offset - 1) : offset);
    }

    /** Scrolls an offset to the middle of the view, unless it is in sight already. */
    public final void reveal(int offset) {
        getFoldManager().ensureOffsetNotInClosedFold(offset);
        if (!isShowing() || getHeight() == 0) {
            revealWhenPainted = offset;
            return;
        }
        pane.validate();
        boundsOf(offset).map(Rectangle2D::getBounds).ifPresent(place -> {
            Rectangle view = getVisibleRect();
            if (!view.contains(place.x, place.y) || !view.contains(place.x, place.y + place.height - 1)) {
                int x = place.x < view.width ? 0 : place.x - view.width / 2;
                scrollRectToVisible(new Rectangle(x, place.y - view.height / 2, view.width, view.height));
            }
        });
    }

    /** Where the caret would stand at an offset; nowhere until the area has a size. */
    public final Optional<Rectangle2D> boundsOf(int offset) {
        try {
            return Optional.ofNullable(modelToView2D(offset));
        } catch (BadLocationException e) {
            return Optional.empty();
        }
    }

    @Override
    public int getLineHeight() {
        return super.getLineHeight() + Look.scale(2);
    }

    @Override
    public int getMaxAscent() {
        return super.getMaxAscent() + Look.scale(1);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return hover.apply(event).orElse(null);
    }

    @Override
    public JToolTip createToolTip() {
        return PlainText.allowHtml(super.createToolTip());
    }

    @Override
    public void updateUI() {
        super.updateUI();
        // Swing also calls this from its own constructor, before the fields are set.
        if (pane != null) {
            skim(this::applyLook);
        }
    }

    @Override
    public void addNotify() {
        skim(super::addNotify);
    }

    @Override
    protected RTextAreaUI createRTextAreaUI() {
        return new SkimmingUi(this);
    }

    @Override
    protected void paintComponent(Graphics g) {
        if (revealWhenPainted >= 0 && isShowing()) {
            int offset = revealWhenPainted;
            revealWhenPainted = -1;
            EventQueue.invokeLater(() -> reveal(Math.min(offset, getDocument().getLength())));
        }
        // The library misplaces the band if the caret moved, or the font changed, while there was no size to go by.
        // Moving it asks for a repaint, so a band that is right must be left alone.
        if (boundsOf(getCaretPosition())
                .filter(caret -> (int) caret.getY() != getCurrentCaretY())
                .isPresent()) {
            possiblyUpdateCurrentLineHighlightLocation();
        }
        super.paintComponent(g);
    }

    final int endOfLine(int index) {
        return getDocument().getDefaultRootElement().getElement(index).getEndOffset() - 1;
    }

    private void skim(Runnable measuring) {
        ((SkimmedDocument) getDocument()).skim(measuring);
    }

    private int advance(int offset, int codePoints) {
        String text = textOf(new Span(offset, (int) Math.min(getDocument().getLength(), offset + 2L * codePoints)));
        return offset + text.offsetByCodePoints(0, Math.min(codePoints, text.codePointCount(0, text.length())));
    }

    private void applyLook() {
        Palette palette = Look.palette();
        Font base = UIManager.getFont("monospaced.font");
        // A font or a colour that is marked as the look's own would be replaced behind our back.
        Font font = base.deriveFont(base.getSize2D());
        if (!font.equals(getFont())) {
            setFont(font);
        }
        colorTokens(getSyntaxScheme(), palette);
        setBackground(palette.surface());
        setForeground(palette.text());
        setCaretColor(palette.text());
        // A new caret blinks until it loses the focus, even if it never had it, and its timer would keep us in memory.
        getCaret().setVisible(isFocusOwner() && isEditable());
        setSelectionColor(Palette.mix(palette.accent(), palette.surface(), 0.28));
        setCurrentLineHighlightColor(Palette.mix(palette.text(), palette.surface(), 0.04));
        setMatchedBracketBGColor(Palette.mix(palette.accent(), palette.surface(), 0.15));
        setMatchedBracketBorderColor(Palette.mix(palette.accent(), palette.surface(), 0.6));
        setMarkAllHighlightColor(Palette.mix(palette.warning(), palette.surface(), 0.3));
        setHyperlinkForeground(palette.accent());
        setMargin(new Insets(Look.scale(4), Look.scale(6), Look.scale(4), Look.scale(6)));
        Gutter gutter = pane.getGutter();
        gutter.setBackground(palette.surface());
        gutter.setBorder(new Gutter.GutterBorder(0, Look.scale(8), 0, Look.scale(4)));
        gutter.setBorderColor(palette.surface());
        gutter.setLineNumberFont(font.deriveFont(font.getSize2D() * 0.9f));
        gutter.setLineNumberColor(Palette.mix(palette.muted(), palette.surface(), 0.8));
        gutter.setCurrentLineNumberColor(palette.text());
        gutter.setIconRowHeaderInheritsGutterBackground(true);
        gutter.setFoldIndicatorForeground(palette.muted());
        gutter.setFoldIndicatorArmedForeground(palette.text());
    }

    private static void colorTokens(SyntaxScheme scheme, Palette palette) {
        for (int type = 0; type < scheme.getStyleCount(); type++) {
            Color color = switch (type) {
                case TokenTypes.RESERVED_WORD -> UIManager.getColor("Code.keyword");
                case TokenTypes.FUNCTION -> UIManager.getColor("Code.builtIn");
                case TokenTypes.LITERAL_NUMBER_DECIMAL_INT -> UIManager.getColor("Code.number");
                case TokenTypes.LITERAL_CHAR -> UIManager.getColor("Code.string");
                case TokenTypes.COMMENT_MULTILINE -> palette.muted();
                case TokenTypes.ERROR_CHAR -> palette.error();
                default -> palette.text();
            };
            scheme.setStyle(type, new org.fife.ui.rsyntaxtextarea.Style(color));
        }
    }

    /** Swing has a highlighter paint between the background and the text, which is where marks belong. */
    private final class Underlay extends RSyntaxTextAreaHighlighter {
        @Override
        public void paint(Graphics graphics) {
            Rectangle clip = graphics.getClipBounds();
            int first = viewToModel2D(new Point(0, clip.y));
            int last = viewToModel2D(new Point(getWidth(), clip.y + clip.height));
            Graphics2D g = Look.smooth(graphics);
            try {
                for (Marks marks : layers) {
                    marks.paint(g, Math.max(0, first), last);
                }
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            } finally {
                g.dispose();
            }
            super.paint(graphics);
        }
    }
}
