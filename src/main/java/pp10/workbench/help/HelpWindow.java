package pp10.workbench.help;

import java.awt.Dimension;
import java.awt.Insets;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import javax.swing.event.HyperlinkEvent;
import net.miginfocom.swing.MigLayout;
import pp10.scene.Palette;
import pp10.source.Messages;
import pp10.workbench.Background;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Opener;
import pp10.workbench.ui.Rule;

/** Shows the manual beside the main window: its pages on the left, and one of them on the right. */
final class HelpWindow {
    private final Background background;
    private final JDialog dialog;
    private final JList<String> contents;
    private final JEditorPane text;
    private Manual manual;
    private String page = Manual.HOME;
    private String anchor = "";

    HelpWindow(JFrame owner, Messages messages, Manual manual, Background background) {
        this.manual = manual;
        this.background = background;
        dialog = new JDialog(owner, messages.text("manual.open"));
        dialog.setName("manual");
        contents = new JList<>();
        contents.setName("contents");
        // Long titles are then cut short, where they would make the list scroll sideways.
        contents.setFixedCellWidth(1);
        contents.putClientProperty("FlatLaf.style", "cellMargins: 5,10,5,10; selectionInsets: 0,4,0,4");
        contents.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        contents.getAccessibleContext().setAccessibleName(messages.text("manual.contents"));
        contents.addListSelectionListener(event -> {
            List<String> pages = List.copyOf(this.manual.pages().keySet());
            int index = contents.getSelectedIndex();
            if (index >= 0 && !pages.get(index).equals(page)) {
                go(pages.get(index));
            }
        });
        text = new JEditorPane("text/html", "");
        text.setName("page");
        text.setEditable(false);
        text.getAccessibleContext().setAccessibleName(messages.text("manual.open"));
        text.addHyperlinkListener(event -> {
            if (HyperlinkEvent.EventType.ACTIVATED.equals(event.getEventType())) {
                go(event.getDescription());
            }
        });
        // The page's styles are in its text, so a new theme or zoom means writing it again.
        text.addPropertyChangeListener("UI", event -> background.deliver(this::render));
        JPanel content = new JPanel(new MigLayout("insets 0, gap 0, fill"));
        JComponent left = Card.scroll(contents);
        left.setBorder(Rule.RIGHT);
        content.add(left, "w 0:210:25%, grow");
        content.add(Card.scroll(text), "w 0:100, push, grow");
        dialog.setContentPane(content);
        Keys.onEscape(content, () -> dialog.setVisible(false));
        Dimension screen = owner.getGraphicsConfiguration().getBounds().getSize();
        dialog.setSize(Math.min(Look.scale(940), screen.width), Math.min(Look.scale(640), screen.height * 9 / 10));
        dialog.setLocationRelativeTo(owner);
    }

    /** Shows a page of a manual that has just been read, ready for the keys to scroll. */
    void open(Manual newer, String address) {
        manual = newer;
        contents.setListData(newer.pages().keySet().stream().map(newer::title).toArray(String[]::new));
        go(address);
        text.requestFocus();
    }

    private void go(String address) {
        if (address.startsWith("https://")) {
            browse(address);
            return;
        }
        String[] parts = address.split("#", 2);
        page = Stream.of(parts[0], page)
                .filter(manual.pages()::containsKey)
                .findFirst()
                .orElse(Manual.HOME);
        anchor = parts.length > 1 ? parts[1] : "";
        contents.setSelectedIndex(List.copyOf(manual.pages().keySet()).indexOf(page));
        render();
        dialog.setVisible(true);
    }

    void dispose() {
        dialog.dispose();
    }

    private void render() {
        Palette palette = Look.palette();
        int size = Look.font().getSize() + Look.scale(1);
        String style = """
                body { font-family: Inter; font-size: %1$dpt; color: %2$s }
                h1 { font-size: %6$dpt } h2 { font-size: %7$dpt } h3 { font-size: %8$dpt }
                h1, h2, h3 { margin-top: %1$dpt; margin-bottom: 0 }
                p, ul, ol, pre, table { margin-top: %9$dpt; margin-bottom: 0 }
                a { color: %3$s }
                code, pre { font-family: 'JetBrains Mono'; font-size: %10$dpt }
                pre { background-color: %4$s; padding: %9$dpt }
                th { text-align: left }
                th, td { border-bottom: 1px solid %5$s; padding: 4pt 8pt }
                """.formatted(
                        size,
                        Look.css(palette.text()),
                        Look.css(palette.accent()),
                        Look.css(palette.canvas()),
                        Look.css(palette.line()),
                        size * 7 / 4,
                        size * 7 / 5,
                        size * 6 / 5,
                        size * 2 / 3,
                        size * 15 / 16);
        String body = manual.html(page, anchor).replace("<table>", "<table width='100%' cellspacing='0'>");
        text.setMargin(new Insets(8, 22, 22, 22));
        text.setDocument(text.getEditorKit().createDefaultDocument());
        text.setText("<html><head><style>" + style + "</style></head><body>" + body + "</body></html>");
        text.setCaretPosition(0);
    }

    /** Some desktops answer only when the browser is closed, so this keeps out of the way of saves. */
    private void browse(String address) {
        background.launch(() -> tryToBrowse(address), isShown -> {
            if (!isShown) {
                UIManager.getLookAndFeel().provideErrorFeedback(text);
            }
        });
    }

    private static boolean tryToBrowse(String address) {
        try {
            return Opener.browse(new URI(address.replace(" ", "%20")));
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
