package pp10.workbench.run;

import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.SkipBanner;
import pp10.workbench.StaleBanner;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.EmptyState;

/** Builds the Run stage's view: the moves, the caption, and under them the cards. */
final class RunView {

    private final Messages messages;
    private final Runner runner;
    private final JPanel panel = new JPanel(new MigLayout("insets 0, fill, wrap, hidemode 3, gap 8"));
    private final Arrangement cards;
    private final Banner changed = new Banner();
    private final Toolbar toolbar;
    private final SourcePanel source;
    private final CodePanel code;
    private final ConsolePanel console;
    private final MemoryPanel memory;
    private final EmptyState empty;
    private final EmptyState broken;
    private final Command restart;

    RunView(Context context, Runner runner, BreakpointList breakpoints, Controls controls, RunStage stage) {
        this.messages = context.messages();
        this.runner = runner;
        // First, so that a card is showing by the time that it asks for the focus.
        runner.changed().listen(unused -> update());
        toolbar = new Toolbar(messages, runner, controls);
        toolbar.add(Buttons.tool(stage.graphsCommand()), "gapleft 4");
        source = new SourcePanel(context, runner, breakpoints, controls, stage.editLineCommand());
        code = new CodePanel(context, runner, breakpoints, controls);
        console = new ConsolePanel(context, runner, toolbar::focusTimeline);
        restart = new Command(messages, "run.restart-changed", () -> controls.start(Runner.Start.DEBUGGING));
        empty = new EmptyState(
                "play",
                messages.text("run.empty.title"),
                messages.text("run.empty.hint"),
                new Command(messages, "run.empty.run", () -> controls.start(Runner.Start.RUNNING)).icon("play"),
                new Command(messages, "run.empty.step", () -> controls.start(Runner.Start.PAUSED))
                        .icon("step-forward"));
        broken = new EmptyState("circle-x", "", "", StaleBanner.showErrorCommand(context));
        empty.setName("not-running");
        broken.setName("cannot-run");

        FittedTabs tabs = new FittedTabs();
        tabs.setName("run-tabs");

        tabs.addPage(messages.text("run.watches"), "eye", new WatchPanel(context, runner).view());
        tabs.addPage(messages.text("run.calls"), "layers", new CallsPanel(context, runner).view());
        tabs.addPage(
                messages.text("run.traps"),
                "circle-dot",
                new TrapsPanel(context, runner, breakpoints, stage.removeAllCommand()).view());
        tabs.addPage(messages.text("run.trace"), "history", new TracePanel(messages, runner).view());

        memory = new MemoryPanel(context, runner);
        cards = new Arrangement(
                context,
                new Arrangement.Cards(source.card(), code.card(), console.card(), new Card(tabs), memory.card()));
        cards.addStandIn(empty);
        cards.addStandIn(broken);

        changed.setName("run-stale");
        panel.setOpaque(false);
        panel.add(toolbar, "growx, w 0:100");
        panel.add(new SkipBanner(context), "growx, wmin 0");
        panel.add(changed, "growx, wmin 0");
        CaptionBar caption = new CaptionBar(context, runner, stage.editLineCommand());
        cards.room().onChange(caption::fit);
        panel.add(caption.card(), "growx, w 0:100");
        panel.add(cards, "push, grow, w 0:100, h 0:100");
        update();
    }

    JComponent panel() {
        return panel;
    }

    SourcePanel source() {
        return source;
    }

    CodePanel code() {
        return code;
    }

    void takeFocus() {
        if (broken.isShowing()) {
            broken.focusPrimary();
        } else if (!console.focusIfWaiting()) {
            toolbar.focusTimeline();
        }
    }

    void focusMemory() {
        cards.bringForward(memory.card());
        memory.enter();
    }

    private void update() {
        runner.failure().ifPresent(reason -> broken.setText(messages.text("run.cannot-run"), messages.text(reason)));
        boolean wasBroken = broken.isShowing();
        cards.showStandIn(runner.session().isPresent() ? null : runner.failure().isPresent() ? broken : empty);
        if (broken.isShowing() != wasBroken) {
            takeFocus();
        }
        boolean showedConsole = console.card().isShowing();
        runner.moment().ifPresent(cards::follow);
        if (showedConsole && !console.card().isShowing() && source.card().isShowing()) {
            // The tabs would give the focus to the source's first button, which one Enter too many would press.
            toolbar.focusTimeline();
        }
        if (!runner.isStale()) {
            changed.dismiss();
        } else if (!changed.isVisible()) {
            changed.display(Banner.Tone.WARNING, messages.text("run.stale"), restart);
        }
    }
}
