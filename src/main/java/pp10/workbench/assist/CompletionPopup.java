package pp10.workbench.assist;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListCellRenderer;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import org.fife.ui.autocomplete.AutoCompletion;
import org.fife.ui.autocomplete.BasicCompletion;
import org.fife.ui.autocomplete.Completion;
import org.fife.ui.autocomplete.DefaultCompletionProvider;
import org.jspecify.annotations.Nullable;
import pp10.analysis.Completer;
import pp10.analysis.ProjectNames;
import pp10.analysis.Source;
import pp10.analysis.Suggestion;
import pp10.scene.Palette;
import pp10.source.Names;
import pp10.source.Span;
import pp10.workbench.Context;
import pp10.workbench.code.CodeArea;
import pp10.workbench.edit.Editor;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/**
 * Offers what could be typed next: when asked, and by itself after two letters, a dot, or the colon of an import. The
 * candidates for a word are found once, in the background, and then narrowed as it is typed.
 */
final class CompletionPopup {
    private static final int MIN_LETTERS = 2;
    private static final int MAX_SHOWN = 200;
    private static final int ROWS = 8;

    private final Context context;
    private final Editor editor;
    private final CodeArea area;
    private final Row row = new Row();
    private @Nullable AutoCompletion popup;
    private List<Suggestion> candidates = List.of();

    /** Where the word starts that the candidates are for. */
    private int start = -1;

    private boolean wasAsked;

    CompletionPopup(Context context, Editor editor) {
        this.context = context;
        this.editor = editor;
        area = editor.area();
        area.addKeyListener(new KeyAdapter() {
            @Override
            public void keyTyped(KeyEvent event) {
                char typed = event.getKeyChar();
                if (!Character.isISOControl(typed) && (event.getModifiersEx() & Keys.MENU) == 0) {
                    // The character is not in the text yet.
                    context.background().deliver(() -> typed(typed));
                }
            }
        });
    }

    void ask() {
        find(true);
    }

    void close() {
        if (popup != null) {
            popup.hideChildWindows();
            popup.uninstall();
            row.disposeWindow();
        }
    }

    private void typed(char typed) {
        int caret = area.getCaretPosition();
        int line = area.spanOfLine(area.caretLine()).start();
        boolean isListing = typed == ' '
                && area.textOf(new Span(line, caret)).matches("(?i)\\s*(import\\s+from|(import|export)\\b.*[:,]) ");
        boolean isOpen = popup != null && popup.isPopupVisible();
        if (!isOpen
                && (typed == '.'
                        || isListing
                        || (Names.isPart(typed) && entered().length() >= MIN_LETTERS))) {
            find(false);
        }
    }

    private void find(boolean isAsked) {
        int from = startOfWord();
        String text = editor.buffer().text();
        int caret = area.getCaretPosition();
        Optional<Source> source = editor.lastBuilt().flatMap(Source::of).filter(found -> area.isEditable());
        context.builds()
                .latest()
                .ifPresent(build -> source.ifPresent(built -> context.background()
                        .compute(() -> Completer.at(new ProjectNames(build), built, text, from), found -> {
                            if (area.isFocusOwner() && startOfWord() == from && area.getCaretPosition() >= caret) {
                                show(found, from, isAsked);
                            }
                        })));
    }

    private void show(List<Suggestion> found, int from, boolean isAsked) {
        candidates = found;
        start = from;
        wasAsked = isAsked;
        int rows = Math.min(ROWS, matching().size());
        if (rows > 0) {
            AutoCompletion list = popup();
            list.setChoicesWindowSize(Look.scale(440), rows * Row.height() + Look.scale(4));
            list.doCompletion();
        } else if (isAsked) {
            CaretMenu.say(area, context.messages().text("assist.no-suggestion"));
        }
    }

    /** Unasked, it keeps away from a word that is complete, so that Enter after {@code begin} is still a new line. */
    private List<Suggestion> matching() {
        String key = Names.key(entered());
        if (startOfWord() != start
                || (!wasAsked && candidates.stream().anyMatch(found -> Names.same(found.name(), key)))) {
            return List.of();
        }
        return candidates.stream()
                .filter(found -> Names.key(found.name()).startsWith(key))
                .limit(MAX_SHOWN)
                .toList();
    }

    private int startOfWord() {
        return area.wordAt(area.getCaretPosition()).start();
    }

    private String entered() {
        return area.textOf(new Span(startOfWord(), area.getCaretPosition()));
    }

    /** The library is loaded only when there is first something to offer. */
    private AutoCompletion popup() {
        if (popup == null) {
            popup = new AutoCompletion(new Provider()) {
                @Override
                protected void setPopupVisible(boolean isVisible) {
                    row.bypassWindowManager();
                    super.setPopupVisible(isVisible);
                }
            };
            popup.setAutoCompleteSingleChoices(false);
            popup.setListCellRenderer(row);
            popup.install(area);
            Keys.release(area, JComponent.WHEN_FOCUSED, popup.getTriggerKey());
        }
        return popup;
    }

    private final class Provider extends DefaultCompletionProvider {
        @Override
        public String getAlreadyEnteredText(JTextComponent component) {
            return entered();
        }

        @Override
        public List<Completion> getCompletions(JTextComponent component) {
            return matching().stream()
                    .<Completion>map(found -> new BasicCompletion(this, found.text(), found.name(), found.detail()))
                    .toList();
        }
    }

    /** A name, then its declaration. */
    private static final class Row implements ListCellRenderer<Object> {
        private final JLabel name = new JLabel();
        private final JLabel detail = new JLabel();
        private final JPanel panel = new JPanel(new MigLayout("insets 0 8 0 8, filly, gap 16"));

        private @Nullable Window window;

        Row() {
            panel.add(name);
            panel.add(detail, "wmin 0, pushx, align right");
        }

        /** The library only hides its window, which the frame then keeps for good. */
        void disposeWindow() {
            if (window != null) {
                window.dispose();
            }
        }

        /**
         * The library's window is an ordinary one, which X11's window manager shows in its own time. If the next key has
         * hidden it by then, it stays on the screen, over the text. A popup is shown and hidden directly.
         */
        void bypassWindowManager() {
            if (window != null && window.getType() != Window.Type.POPUP) {
                // Only a window that has no native peer can change its type.
                window.dispose();
                window.setType(Window.Type.POPUP);
            }
        }

        static int height() {
            return Look.scale(24);
        }

        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean isSelected, boolean hasFocus) {
            BasicCompletion completion = (BasicCompletion) value;
            Palette palette = Look.palette();
            dress(list);
            name.setText(completion.getShortDescription());
            name.setForeground(palette.text());
            detail.setText(completion.getSummary());
            detail.setForeground(palette.muted());
            Stream.of(name, detail).forEach(label -> label.setFont(Look.codeFont()));
            panel.setBackground(Palette.mix(palette.accent(), palette.surface(), isSelected ? 0.2 : 0));
            panel.setPreferredSize(new Dimension(1, height()));
            panel.getAccessibleContext().setAccessibleName(name.getText());
            panel.invalidate();
            return panel;
        }

        /** The library's window always has both scroll bars, and offers no other way to its list. */
        private void dress(JList<?> list) {
            if (SwingUtilities.getAncestorOfClass(JScrollPane.class, list) instanceof JScrollPane pane
                    && list.getName() == null) {
                list.setName("completions");
                window = SwingUtilities.getWindowAncestor(list);
                pane.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
                pane.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED);
            }
        }
    }
}
