package pp10.workbench.link;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.KeyEvent;
import java.util.BitSet;
import java.util.OptionalInt;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.linker.Link;
import pp10.scene.Box;
import pp10.scene.Face;
import pp10.scene.Palette;
import pp10.scene.Pen;
import pp10.scene.Scene;
import pp10.scene.StepTime;
import pp10.scene.link.Quiz;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.player.Drawing;
import pp10.workbench.player.Player;
import pp10.workbench.player.Playhead;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Style;

/** Runs a quiz in the place of the player's controls. A point goes to each question that is answered at the first try. */
final class QuizBar extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient Messages messages;
    private final transient Playhead playhead;
    private final Player player;
    private final JTextField answer = Style.CODE.on(new JTextField());
    private final JLabel score = Style.STRONG.label("");
    private final Drawing feedback;
    private final Command submit;
    private final Command reveal;
    private final transient Runnable leave;
    private transient Quiz quiz;
    private transient Quiz.@Nullable Verdict verdict;
    /** The steps whose question has had its first try. */
    private final BitSet tried = new BitSet();

    private int step;
    private int asked;
    private int points;
    private boolean isAnswered;

    QuizBar(Messages messages, Playhead playhead, Player player, Link link, Runnable leave) {
        super(new MigLayout("insets 0, gap 6, aligny center"));
        this.messages = messages;
        this.playhead = playhead;
        this.player = player;
        this.leave = leave;
        this.quiz = new Quiz(link);
        submit = new Command(messages, "linking.quiz.check", this::submit);
        reveal = new Command(messages, "linking.quiz.reveal", this::reveal).icon("eye");
        feedback = new Drawing(messages, Look::palette);
        feedback.setPainter(this::paintFeedback);
        feedback.setName("feedback");
        score.setName("score");
        answer.setName("answer");
        answer.getAccessibleContext().setAccessibleName(messages.text("linking.quiz.answer"));
        answer.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, messages.text("linking.quiz.answer"));
        answer.addActionListener(event -> submit());
        // A lecturer asks the room aloud, and has only a clicker at hand.
        new Command("quiz-on", "", this::moveOn)
                .keys(Keys.plain(KeyEvent.VK_PAGE_DOWN))
                .bindIn(this, WHEN_IN_FOCUSED_WINDOW);
        new Command("quiz-back", "", this::askAgain)
                .keys(Keys.plain(KeyEvent.VK_PAGE_UP))
                .bindIn(this, WHEN_IN_FOCUSED_WINDOW);
        JButton check = Buttons.primary(submit);
        add(answer, "w 70:120:120");
        add(check);
        add(Buttons.tool(reveal));
        add(feedback, "w 0:100, h 34!, pushx, growx");
        add(score);
        add(Buttons.tool(new Command(messages, "linking.quiz.leave", leave).icon("x")));
    }

    /** Asks about the step that comes next, or starts over if there is none. */
    void begin() {
        int from = (int) playhead.target();
        ask(quiz.next(from).isPresent() ? from : 0);
    }

    /** The link has changed, and the playhead is at the matching step. The score stands. */
    void relink(Link link) {
        quiz = new Quiz(link);
        int current = Math.max(0, Scene.stepAt(playhead.target()));
        boolean wasTried = !isAnswered && tried.get(step);
        tried.clear();
        ask(isAnswered ? current + 1 : current);
        if (wasTried && step >= 0) {
            tried.set(step);
        }
    }

    void focus() {
        answer.requestFocusInWindow();
    }

    private void ask(int from) {
        OptionalInt next = quiz.next(from);
        step = next.orElse(-1);
        isAnswered = next.isEmpty();
        answer.setText("");
        if (next.isPresent()) {
            player.announce(new Scene.Caption(quiz.ask(step), false));
            playhead.jumpTo(step);
            playhead.glideTo(step + StepTime.POISED);
        } else {
            player.announce(new Scene.Caption(Message.of("linking.quiz.over", points, asked), false));
        }
        show(null);
    }

    private void submit() {
        if (step < 0) {
            leave.run();
        } else if (isAnswered) {
            ask(step + 1);
        } else {
            Quiz.Verdict result = quiz.check(step, answer.getText());
            if (result.outcome() == Quiz.Outcome.RIGHT) {
                points += tried.get(step) ? 0 : 1;
                answer();
            } else if (result.outcome() == Quiz.Outcome.WRONG) {
                countTry();
            }
            answer.selectAll();
            show(result);
        }
    }

    private void moveOn() {
        if (isAnswered) {
            submit();
        } else {
            reveal();
        }
    }

    /** Hides the answer again or, if it is hidden, goes back a question. Neither can score a second time. */
    private void askAgain() {
        OptionalInt earlier = step < 0 ? quiz.last() : quiz.previous(isAnswered ? step + 1 : step);
        earlier.ifPresent(this::ask);
    }

    private void reveal() {
        answer();
        show(null);
    }

    private void answer() {
        countTry();
        isAnswered = true;
        player.announce(null);
        playhead.glideTo(step + 1);
    }

    private void countTry() {
        asked += tried.get(step) ? 0 : 1;
        tried.set(step);
    }

    private void show(Quiz.@Nullable Verdict result) {
        verdict = result;
        feedback.describe(result == null ? "" : messages.text(result.message()));
        feedback.repaint();
        score.setText(messages.text("linking.quiz.score", points, asked));
        String action = step < 0 ? "linking.quiz.leave" : isAnswered ? "linking.quiz.next" : "linking.quiz.check";
        submit.setLabel(messages.text(action));
        reveal.disableBecause(isAnswered ? messages.text("linking.why.answered") : null);
        answer.setEditable(!isAnswered);
        focus();
    }

    private void paintFeedback(Pen pen, Box area) {
        if (verdict != null) {
            Palette palette = pen.palette();
            boolean isRight = verdict.outcome() == Quiz.Outcome.RIGHT;
            pen.sentence(
                    messages.text(verdict.message()),
                    area,
                    Face.STRONG.sized(14),
                    isRight ? palette.ok() : palette.error());
        }
    }
}
