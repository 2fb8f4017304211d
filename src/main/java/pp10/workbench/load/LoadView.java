package pp10.workbench.load;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import pp10.loader.Image;
import pp10.scene.Blocks;
import pp10.scene.load.LoadScene;
import pp10.source.Messages;
import pp10.vm.MachineState;
import pp10.workbench.AddressLife;
import pp10.workbench.Context;
import pp10.workbench.player.Exporter;
import pp10.workbench.player.Player;
import pp10.workbench.player.Playhead;
import pp10.workbench.run.Runner;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Split;

/** The Load stage while there is something to load: the choice of bases, the player, and paging beside it. */
final class LoadView extends JPanel {
    private static final long serialVersionUID = 1;

    private static final int WIDTH_FOR_BOTH = 900;

    private final transient Context context;
    private final transient Runner runner;
    private final transient Playhead playhead = new Playhead();
    private final LoadCanvas canvas;
    private final Player player;
    private final Exporter exporter;
    private final PagingCard paging;
    private transient LoadScene scene;

    LoadView(Context context, Runner runner, LoadScene first) {
        super(new MigLayout("insets 0, gap 6, wrap, fill, hidemode 3", "[fill]"));
        this.context = context;
        this.runner = runner;
        this.scene = first;
        Messages messages = context.messages();
        canvas = new LoadCanvas(context, playhead, first, this::runState);
        player = new Player(context, playhead, first, canvas);
        exporter = new Exporter(context, playhead, () -> scene, "load");
        player.addTool(Buttons.popup(
                messages,
                "linking.export",
                "download",
                List.of(
                        new Command(messages, "linking.export.picture", exporter::picture),
                        new Command(messages, "linking.export.slides", exporter::slides),
                        new Command(messages, "linking.export.gif", exporter::gif))));
        paging = new PagingCard(context, runner, () -> playhead.jumpTo(scene.steps()));
        for (int direction : List.of(-1, 1)) {
            new Command("scroll" + direction, "", () -> canvas.scrollBy(direction * 3 * Blocks.ROW))
                    .keys(Keys.alt(direction < 0 ? KeyEvent.VK_UP : KeyEvent.VK_DOWN))
                    .bindIn(this, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        }

        setOpaque(false);
        add(new LoadBar(messages, runner.loading(), paging.switchCommand()), "wmin 0");
        add(exporter, "wmin 0");
        add(Split.sideBySide(context.settings(), "load-paging", 0.64, player, paging), Player.FILL);
        // On the picture itself, so that they come before the player's own keys.
        paging.bindClickerIn(canvas, JComponent.WHEN_FOCUSED);
        paging.bindClickerIn(this, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        paging.bindClickerIn(this, JComponent.WHEN_IN_FOCUSED_WINDOW);
        paging.switchCommand().addPropertyChangeListener(event -> revalidate());
        runner.changed().listen(changed -> {
            if (isShowing()) {
                canvas.repaint();
                followRun();
            }
        });
        playhead.reset(first.steps(), 0);
        player.setScene(first);
    }

    @Override
    public void doLayout() {
        shareRoom();
        super.doLayout();
    }

    /** Where there is no room for both, paging takes the picture's place. */
    private void shareRoom() {
        boolean hadKeys = canvas.isFocusOwner();
        player.setVisible(!paging.isVisible() || getWidth() >= Look.scale(WIDTH_FOR_BOTH));
        if (hadKeys && !player.isVisible()) {
            paging.focus();
        }
    }

    /** Shows another load. If the last had been played to its end, so is this one: a new base then shows at once. */
    void reload(LoadScene next) {
        double position = playhead.target();
        double at = position >= scene.steps() ? next.steps() : Math.min(position, next.steps());
        scene = next;
        canvas.setScene(next);
        followRun();
        playhead.reset(next.steps(), at);
    }

    void enter() {
        if (!canvas.requestFocusInWindow()) {
            paging.focus();
        }
        paging.setInFront(true);
        followRun();
    }

    void rest() {
        playhead.jumpTo(Math.ceil(playhead.target()));
        paging.setInFront(false);
    }

    void close() {
        rest();
        exporter.cancel();
    }

    /** The caption tells what the run has bound. With no run, the life of an address ends at this load. */
    private void followRun() {
        player.setScene(canvas.viewed());
        if (runner.session().isEmpty()) {
            context.loaded()
                    .set(Optional.ofNullable(scene.load().image())
                            .map(image -> new AddressLife.Loaded(image, cell -> Optional.empty())));
        }
    }

    /** The state of the run, if it is a run of what is drawn. The very executable is compared, which takes no time. */
    @SuppressWarnings("ReferenceEquality")
    private Optional<MachineState> runState() {
        Image drawn = scene.load().image();
        return runner.moment()
                .<MachineState>map(moment -> moment.state())
                .filter(state -> drawn != null
                        && state.image().executable() == drawn.executable()
                        && state.image().codeStart() == drawn.codeStart()
                        && state.image().dataStart() == drawn.dataStart());
    }
}
