package pp10.workbench.run;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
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
import pp10.workbench.ui.Value;

/**
 * Places the cards of the Run stage. The stack is the tallest thing among them, so it has a column to itself. Where a
 * high zoom leaves no room for them all, the others take turns beside it; and at last it takes its turn too.
 */
@SuppressWarnings("serial")
final class Arrangement extends JPanel {
    private static final int ROOMY_WIDTH = 700;
    private static final int ROOMY_HEIGHT = 380;

    private static final int WIDTH_FOR_TWO = 520;

    /** In a lower card, a header would leave less than three rows. */
    private static final int HEIGHT_FOR_HEADERS = 105;

    enum Room {
        AMPLE,
        SHORT,
        SCANT;

        static Room in(int height) {
            return height >= Look.scale(340) ? AMPLE : height >= Look.scale(220) ? SHORT : SCANT;
        }
    }

    private enum Plan {
        SIDE_BY_SIDE,
        BESIDE_THE_STACK,
        ONE_AT_A_TIME
    }

    /** {@code tools} holds the watches, the calls, the breakpoints and the trace. */
    record Cards(Card source, Card code, Card console, Card tools, Card memory) {}

    private final Messages messages;
    private final Settings settings;
    private final Cards cards;
    private final CardLayout deck = new CardLayout();
    private final JPanel program = new JPanel(deck);
    private final JPanel running = new JPanel(new BorderLayout());
    private final Value<Room> room = new Value<>(Room.AMPLE);
    private Plan plan = Plan.SIDE_BY_SIDE;
    private @Nullable JTabbedPane turns;
    private @Nullable Moment followed;

    Arrangement(Context context, Cards cards) {
        super(new BorderLayout());
        this.messages = context.messages();
        this.settings = context.settings();
        this.cards = cards;
        Stream.of(this, program, running).forEach(panel -> panel.setOpaque(false));
        program.add(running, "");
        add(sideBySide());
    }

    /** How much height the stage has, for what stands above the cards to give way. */
    Value<Room> room() {
        return room;
    }

    /** If the cards are taking turns, gives the turn to the one that holds a component. */
    void bringForward(Component part) {
        for (int i = 0; turns != null && i < turns.getTabCount(); i++) {
            if (SwingUtilities.isDescendingFrom(part, turns.getComponentAt(i))) {
                turns.setSelectedIndex(i);
                // The tabs move the focus as they are laid out, which must not come after the caller has moved it.
                turns.validate();
            }
        }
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
    void follow(Moment moment) {
        Moment.Status now = moment.status();
        Moment.Status status = followed == null ? Moment.Status.PAUSED : followed.status();
        if (now != status && (now == Moment.Status.WAITING || status == Moment.Status.WAITING)) {
            boolean needsConsole = now == Moment.Status.WAITING || now == Moment.Status.HALTED;
            bringForward(needsConsole ? cards.console() : program);
        } else if (moment.clue().isPresent() && !moment.equals(followed)) {
            // The stack is about to select that cell, and to ask for the focus.
            bringForward(cards.memory());
        }
        followed = moment;
    }

    /** The whole stage is measured, so that a banner coming and going moves nothing. */
    @Override
    public void doLayout() {
        boolean isRoomy = getParent().getWidth() >= Look.scale(ROOMY_WIDTH)
                && getParent().getHeight() >= Look.scale(ROOMY_HEIGHT);
        Plan wanted = isRoomy
                ? Plan.SIDE_BY_SIDE
                : getParent().getWidth() >= Look.scale(WIDTH_FOR_TWO) ? Plan.BESIDE_THE_STACK : Plan.ONE_AT_A_TIME;
        if (getWidth() > 0) {
            room.set(Room.in(getParent().getHeight()));
            boolean hasHeaders = getHeight() >= Look.scale(HEIGHT_FOR_HEADERS);
            Stream.of(cards.source(), cards.code(), cards.console(), cards.memory())
                    .forEach(card -> card.showHeader(hasHeaders));
            if (wanted != plan) {
                adopt(wanted);
            }
        }
        super.doLayout();
    }

    /** A card that is moved loses the focus, so it gets it back. */
    private void adopt(Plan wanted) {
        Optional<Component> focused = Optional.ofNullable(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner())
                .filter(this::isAncestorOf);
        plan = wanted;
        removeAll();
        running.removeAll();
        // A tabbed pane leaves the cards that were behind invisible.
        Stream.of(program, cards.code(), cards.console(), cards.tools(), cards.memory())
                .forEach(card -> card.setVisible(true));
        add(plan == Plan.SIDE_BY_SIDE ? sideBySide() : inTurn());
        focused.ifPresent(part -> {
            bringForward(part);
            part.requestFocusInWindow();
        });
    }

    private JComponent sideBySide() {
        turns = null;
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
                "tabInsets: 2,6,2,6; tabHeight: 26; showContentSeparator: false; background: @canvas");
        running.add(cards.source());
        tabs.addTab(null, Icons.of("file-code"), program, messages.text("run.source"));
        if (plan == Plan.ONE_AT_A_TIME) {
            tabs.addTab(null, Icons.of("layers"), cards.memory(), messages.text("run.memory"));
        }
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
        return plan == Plan.ONE_AT_A_TIME
                ? tabs
                : Split.sideBySide(settings, "run-split-compact", 0.54, tabs, cards.memory());
    }
}
