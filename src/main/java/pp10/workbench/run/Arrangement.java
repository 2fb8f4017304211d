package pp10.workbench.run;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;
import pp10.debugger.Moment;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.settings.Settings;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.EmptyState;
import pp10.workbench.ui.Icons;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Split;

/**
 * Places the cards of the Run stage. The stack is the tallest thing among them, so it has a column to itself. Where a
 * high zoom leaves no room for them all, the others take turns beside it.
 */
@SuppressWarnings("serial")
final class Arrangement extends JPanel {
    private static final int ROOMY_WIDTH = 700;
    private static final int ROOMY_HEIGHT = 380;

    /** {@code tools} holds the watches, the calls, the breakpoints and the trace. */
    record Cards(Card source, Card code, Card console, Card tools, Card memory) {}

    private final Messages messages;
    private final Settings settings;
    private final Cards cards;
    private final CardLayout deck = new CardLayout();
    private final JPanel program = new JPanel(deck);
    private final JPanel running = new JPanel(new BorderLayout());
    private @Nullable JTabbedPane turns;
    private Moment.Status status = Moment.Status.PAUSED;

    Arrangement(Context context, Cards cards) {
        super(new BorderLayout());
        this.messages = context.messages();
        this.settings = context.settings();
        this.cards = cards;
        Stream.of(this, program, running).forEach(panel -> panel.setOpaque(false));
        program.add(running, "");
        add(sideBySide());
    }

    /** Adds something to show in place of the source and the code, under its component name. */
    void addStandIn(EmptyState state) {
        program.add(new Card(state), state.getName());
    }

    /** Null shows the source and the code. */
    void showStandIn(@Nullable EmptyState state) {
        deck.show(program, state == null ? "" : state.getName());
    }

    /** If the cards are taking turns, the console comes forward to read, and the source when the run pauses after that. */
    void follow(Moment.Status now) {
        if (turns != null && now != status && (now == Moment.Status.WAITING || status == Moment.Status.WAITING)) {
            boolean needsConsole = now == Moment.Status.WAITING || now == Moment.Status.HALTED;
            turns.setSelectedComponent(needsConsole ? cards.console() : program);
        }
        status = now;
    }

    /** The whole stage is measured, so that a banner coming and going moves nothing. */
    @Override
    public void doLayout() {
        boolean isRoomy = getParent().getWidth() >= Look.scale(ROOMY_WIDTH)
                && getParent().getHeight() >= Look.scale(ROOMY_HEIGHT);
        if (isRoomy != (turns == null) && getWidth() > 0) {
            removeAll();
            running.removeAll();
            add(isRoomy ? sideBySide() : inTurn());
        }
        super.doLayout();
    }

    private JComponent sideBySide() {
        turns = null;
        // A tabbed pane leaves the cards that were behind invisible.
        Stream.of(program, cards.code(), cards.console(), cards.tools()).forEach(card -> card.setVisible(true));
        running.add(Split.sideBySide(settings, "run-split-source", 0.67, cards.source(), cards.code()));
        Split lower = Split.sideBySide(settings, "run-split-console", 0.52, cards.console(), cards.tools());
        Split left = Split.stacked(settings, "run-split-program", 0.65, program, lower);
        return Split.sideBySide(settings, "run-split-memory", 0.645, left, cards.memory());
    }

    private JComponent inTurn() {
        JTabbedPane tabs = new JTabbedPane(JTabbedPane.LEFT);
        tabs.setName("run-cards");
        tabs.setOpaque(false);
        tabs.putClientProperty(
                FlatClientProperties.STYLE,
                "tabInsets: 2,6,2,6; tabHeight: 28; showContentSeparator: false; background: @canvas");
        running.add(cards.source());
        tabs.addTab(null, Icons.of("file-code"), program, messages.text("run.source"));
        tabs.addTab(null, Icons.of("binary"), cards.code(), messages.text("run.code"));
        tabs.addTab(null, Icons.of("terminal"), cards.console(), messages.text("run.console"));
        tabs.addTab(null, Icons.of("list-checks"), cards.tools(), messages.text("run.watches"));
        for (int i = 0; i < tabs.getTabCount(); i++) {
            tabs.getAccessibleContext()
                    .getAccessibleChild(i)
                    .getAccessibleContext()
                    .setAccessibleName(tabs.getToolTipTextAt(i));
        }
        turns = tabs;
        return Split.sideBySide(settings, "run-split-compact", 0.54, tabs, cards.memory());
    }
}
