package pp10.workbench.run;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Insets;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import net.miginfocom.swing.MigLayout;
import pp10.debugger.Move;
import pp10.debugger.Progress;
import pp10.source.Messages;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Style;

/** The moves, backward on the left and forward on the right, and the timeline of the whole run. */
@SuppressWarnings("serial")
final class Toolbar extends JPanel {
    /** The timeline has a notch for each step, up to this many. */
    private static final int NOTCHES = 100_000;

    /** In a narrower window, or at a higher zoom, the buttons keep only their icons. */
    private static final int WIDTH_FOR_WORDS = 1020;

    private static final int WIDTH_FOR_STEP = 640;

    private final Messages messages;
    private final Runner runner;
    private final Controls controls;
    private final JSlider timeline = new JSlider(0, 0, 0);
    private final JSlider pace = new JSlider(1, 20, 1);
    private final JLabel step = Style.MUTED.label("");
    private final Map<Move, JButton> worded = new EnumMap<>(Move.class);
    private final JButton back;
    private boolean isUpdating;

    Toolbar(Messages messages, Runner runner, Controls controls) {
        super(new MigLayout("insets 0, gap 2, hidemode 3, fillx"));
        this.messages = messages;
        this.runner = runner;
        this.controls = controls;
        setOpaque(false);
        for (Move move : List.of(Move.CONTINUE, Move.OUT, Move.OVER, Move.INTO)) {
            add(Buttons.tool(controls.of(move, false)));
        }
        back = Buttons.text(controls.of(Move.INSTRUCTION, false));
        add(back, "gapleft 4, h 29!");
        for (Move move : Move.values()) {
            Command command = controls.of(move, true);
            JButton button = move == Move.INSTRUCTION ? Buttons.primary(command) : Buttons.text(command);
            worded.put(move, button);
            add(button, move == Move.CONTINUE ? "h 29!, gapright 6" : "h 29!");
        }
        add(Buttons.tool(controls.toCursor));
        add(Buttons.toolToggle(controls.slowMotion));
        add(paceSlider(), "w 70!");
        add(Buttons.tool(controls.restart));
        add(Buttons.tool(controls.stop));
        add(timelineSlider(), "pushx, growx, w 40:60:, gapleft 6");
        step.setName("step");
        add(step, "gapleft 4, wmin 0");
        runner.changed().listen(changed -> update());
        controls.of(Move.CONTINUE, true).addPropertyChangeListener(event -> setWords());
        update();
    }

    void focusTimeline() {
        timeline.requestFocusInWindow();
    }

    @Override
    public void doLayout() {
        setWords();
        super.doLayout();
    }

    private void setWords() {
        step.setVisible(getWidth() >= Look.scale(WIDTH_FOR_STEP));
        String backWord = messages.text("run.word.back");
        setWord(back, backWord, backWord);
        worded.forEach((move, button) -> {
            Command command = controls.of(move, true);
            if (move == Move.CONTINUE) {
                // Pause takes the room of Continue, so that Stop does not move from under the mouse.
                setWord(button, command.label(), messages.text(command.id()));
            } else {
                String word = messages.text("run.word." + move.name().toLowerCase(Locale.ROOT));
                setWord(button, word, word);
            }
        });
    }

    private void setWord(AbstractButton button, String word, String widest) {
        boolean hasRoom = getWidth() >= Look.scale(WIDTH_FOR_WORDS);
        FontMetrics metrics = button.getFontMetrics(button.getFont());
        int margin = hasRoom
                ? 7 + Math.round((metrics.stringWidth(widest) - metrics.stringWidth(word)) / Look.scale() / 2)
                : 5;
        // With this, the button leaves its text alone when its command's label changes.
        button.setHideActionText(true);
        button.setText(hasRoom ? word : null);
        button.setMargin(new Insets(2, margin, 2, margin));
    }

    private JSlider paceSlider() {
        pace.setName("pace");
        pace.setOpaque(false);
        pace.setValue(controls.pace());
        pace.setToolTipText(messages.text("run.pace"));
        pace.getAccessibleContext().setAccessibleName(messages.text("run.pace"));
        pace.addChangeListener(event -> controls.setPace(pace.getValue()));
        pace.setVisible(controls.slowMotion.isSelected());
        controls.slowMotion.addPropertyChangeListener(event -> pace.setVisible(controls.slowMotion.isSelected()));
        return pace;
    }

    private JSlider timelineSlider() {
        timeline.setName("timeline");
        timeline.setOpaque(false);
        timeline.setToolTipText(messages.text("run.timeline.hint"));
        timeline.getAccessibleContext().setAccessibleName(messages.text("run.timeline"));
        timeline.addChangeListener(event -> {
            if (!isUpdating) {
                scrub();
            }
        });
        // PageUp and PageDown are what a presenter's clicker sends.
        bind(Move.INSTRUCTION, false, KeyEvent.VK_LEFT, KeyEvent.VK_PAGE_UP);
        bind(Move.INSTRUCTION, true, KeyEvent.VK_RIGHT, KeyEvent.VK_PAGE_DOWN);
        bind(Move.INTO, false, KeyEvent.VK_UP);
        bind(Move.INTO, true, KeyEvent.VK_DOWN);
        bind(Move.CONTINUE, true, KeyEvent.VK_SPACE);
        return timeline;
    }

    private void bind(Move move, boolean isForward, int... keys) {
        Command command = controls.of(move, isForward);
        for (int key : keys) {
            timeline.registerKeyboardAction(
                    event -> {
                        if (command.isEnabled()) {
                            command.actionPerformed(event);
                        }
                    },
                    Keys.plain(key),
                    WHEN_FOCUSED);
        }
    }

    private void scrub() {
        controls.endSlowMotion();
        runner.session().ifPresent(session -> {
            long target = Math.round((double) end(session) * timeline.getValue() / Math.max(1, timeline.getMaximum()));
            session.pause();
            runner.command(debugger -> debugger.goTo(target));
        });
    }

    private void update() {
        Session session = runner.session().orElse(null);
        long end = session == null ? 0 : end(session);
        long here = session == null
                ? 0
                : session.progress()
                        .filter(Progress::isRunning)
                        .map(Progress::step)
                        .orElse(session.moment().step());
        step.setText(session == null ? "" : messages.text("run.step-of", Numbers.grouped(here), Numbers.grouped(end)));
        // A label that changed its width would move the timeline under the mouse.
        String widest = messages.text("run.step-of", Numbers.grouped(end), Numbers.grouped(end))
                .replaceAll("\\d", "0");
        step.setPreferredSize(
                new Dimension(step.getFontMetrics(step.getFont()).stringWidth(widest) + Look.scale(6), Look.scale(20)));
        // The knob belongs to the user until it is let go and the run has caught up with it.
        boolean isScrubbing = timeline.getValueIsAdjusting()
                || (session != null
                        && session.isBusy()
                        && session.progress().filter(Progress::isRunning).isEmpty());
        if (!isScrubbing) {
            int notches = (int) Math.min(end, NOTCHES);
            isUpdating = true;
            timeline.getModel()
                    .setRangeProperties(
                            end == 0 ? 0 : (int) Math.round((double) notches * here / end), 0, 0, notches, false);
            isUpdating = false;
        }
    }

    private static long end(Session session) {
        return session.progress().map(Progress::end).orElse(session.moment().end());
    }
}
