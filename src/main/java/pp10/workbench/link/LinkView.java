package pp10.workbench.link;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.linker.Link;
import pp10.linker.LinkStep;
import pp10.scene.Scene;
import pp10.scene.StepTime;
import pp10.scene.link.LinkScene;
import pp10.scene.link.StepMatch;
import pp10.scene.link.Viewing;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.player.Exporter;
import pp10.workbench.player.Player;
import pp10.workbench.player.Playhead;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;

/** The Link stage while there is a link to show: the player, with the banners and tools that are the link's own. */
final class LinkView extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int MOST_NAMES = 8;

    private final transient Context context;
    private final transient Messages messages;
    private final transient LinkOrder order;
    private final transient Playhead playhead = new Playhead();
    private final LinkCanvas canvas;
    private final Player player;
    private final Exporter exporter;
    private final Banner reordered = new Banner();
    private final Command skip;
    private transient LinkScene scene;
    private @Nullable QuizBar quiz;
    private boolean isRelinking;

    LinkView(
            Context context, Link link, LinkOrder order, Command quizMe, List<Command> options, List<Command> exports) {
        super(new MigLayout("insets 0, gap 6, wrap, fill, hidemode 3", "[fill]"));
        this.context = context;
        this.messages = context.messages();
        this.order = order;
        scene = new LinkScene(link);
        canvas = new LinkCanvas(context, playhead, scene);
        player = new Player(context, playhead, scene, canvas);
        exporter = new Exporter(context, playhead, this::plainScene, "link");
        skip = new Command(messages, "linking.skip", this::skip)
                .icon("scissors")
                .keys(Keys.plain(KeyEvent.VK_S));
        skip.bindIn(this, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        player.addTool(Buttons.text(skip));
        player.addTool(Buttons.text(quizMe));
        player.addTool(Buttons.popup(messages, "make.options", "sliders-horizontal", options));
        player.addTool(Buttons.popup(messages, "linking.export", "download", exports));
        setOpaque(false);
        reordered.setName("reordered");
        Stream.of(reordered, exporter).forEach(banner -> add(banner, "wmin 0"));
        add(player, Player.FILL);
        new LinkGestures(context, canvas, order, this::goToStep, this::showOrder).install(this);
        order.changes().listen(unused -> showOrder());
        context.skips().onChange(this::refresh);
        playhead.position().onChange(position -> moved());
        playhead.reset(scene.steps(), 0);
        refresh();
        showOrder();
    }

    Link link() {
        return scene.link();
    }

    Playhead playhead() {
        return playhead;
    }

    Exporter exporter() {
        return exporter;
    }

    /** Shows another link, at the step that matches the one that was showing. */
    void relink(Link next) {
        double position = playhead.target();
        int step = Scene.stepAt(position);
        boolean wasLinked = position == scene.steps() && link().executable() != null;
        double at =
                step < 0 ? 0 : wasLinked ? next.steps().size() : StepMatch.find(link(), step, next) + position - step;
        scene = new LinkScene(next);
        isRelinking = true;
        refresh();
        playhead.reset(scene.steps(), at);
        if (quiz != null) {
            quiz.relink(next);
        }
        isRelinking = false;
        updateSkip();
        if (!canvas.isDragging()) {
            canvas.revealPicked();
        }
    }

    void toggleQuiz() {
        QuizBar bar = quiz == null ? new QuizBar(messages, playhead, player, link(), this::toggleQuiz) : null;
        quiz = bar;
        canvas.setQuiz(bar != null);
        player.replaceControls(bar, bar == null ? null : messages.text("linking.why.quiz"));
        if (bar == null) {
            player.announce(null);
            playhead.jumpTo(Math.floor(playhead.target()));
        } else {
            context.skips().clear();
            bar.begin();
        }
        updateSkip();
        focus();
    }

    void focus() {
        if (quiz == null) {
            canvas.requestFocusInWindow();
        } else {
            quiz.focus();
        }
    }

    /** A quiz keeps its question; anything else stops where it is going. */
    void rest() {
        playhead.jumpTo(playhead.playing().get() ? Math.ceil(playhead.target()) : playhead.target());
    }

    private Scene plainScene() {
        return scene.with(Viewing.PLAIN.withSkipped(context.skips().addresses(link())));
    }

    private void refresh() {
        canvas.setScene(scene, context.skips().addresses(link()));
        player.setScene(plainScene());
        updateSkip();
    }

    private void moved() {
        if (!isRelinking && !canvas.isDragging()) {
            canvas.letGo();
        }
        updateSkip();
    }

    private void goToStep(int step) {
        if (quiz == null) {
            playhead.jumpTo(step + StepTime.POISED);
            playhead.glideTo(step + 1);
        }
    }

    private Optional<LinkStep.Patch> patch() {
        int step = Scene.stepAt(playhead.position().get());
        return step >= 0 && step < scene.steps() && link().steps().get(step) instanceof LinkStep.Patch patch
                ? Optional.of(patch)
                : Optional.empty();
    }

    private void skip() {
        playhead.jumpTo(Math.ceil(playhead.position().get()));
        // A drag or the wheel may have left the instruction out of view.
        canvas.letGo();
        patch().ifPresent(patch -> context.skips().toggle(link(), patch));
    }

    private void updateSkip() {
        boolean isSkipped = patch().filter(
                        patch -> context.skips().addresses(link()).contains(patch.address()))
                .isPresent();
        skip.setLabel(messages.text(isSkipped ? "linking.unskip" : "linking.skip"));
        if (quiz != null) {
            skip.disableBecause(messages.text("linking.why.quiz"));
        } else if (link().executable() == null) {
            skip.disableBecause(messages.text("linking.why.failed"));
        } else {
            skip.disableBecause(patch().isPresent() ? null : messages.text("linking.why.no-patch"));
        }
    }

    /** Not during a drag, when a banner that came or went would pull the blocks from under the mouse. */
    private void showOrder() {
        if (canvas.isDragging()) {
            return;
        }
        List<String> units = order.current();
        if (order.temporary().isEmpty()) {
            reordered.dismiss();
        } else {
            String names = units.stream().limit(MOST_NAMES).collect(Collectors.joining(", "));
            String text = messages.text("linking.reordered", names + (units.size() > MOST_NAMES ? "…" : ""));
            reordered.display(Banner.Tone.INFO, text, order.keep, order.restore);
        }
    }
}
