package pp10.workbench;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import pp10.source.Messages;
import pp10.workbench.edit.EditStage;
import pp10.workbench.tests.TestsDialog;
import pp10.workbench.tree.ProjectTree;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Rule;
import pp10.workbench.ui.Split;
import pp10.workbench.ui.Style;

/** The window's content while a project is open: the stage bar, the tree, the stage in front, and the status bar. */
final class ProjectView {
    /** In a narrower window, counted at a zoom of 100 %, the later stages need the room that the tree takes. */
    private static final int ROOM_FOR_TREE = 760;

    private final Context context;
    private final Stages stages;
    private final Map<StageId, Command> switches = new EnumMap<>(StageId.class);
    private final Set<StageId> created = EnumSet.noneOf(StageId.class);
    private final CardLayout deck = new CardLayout();
    private final JPanel views = Style.CANVAS.on(new JPanel(deck));
    private final MigLayout margins = new MigLayout();
    private final JPanel content;
    private final JPanel statusBar = new JPanel(new MigLayout("insets 0 14 0 8, gap 14", "[grow][][]", "[24!]"));
    private final JLabel status = Style.NOTE.label("");
    private final JLabel caret = Style.NOTE.label("");
    private final Command zoom;
    private final Command showTree;
    private final StageBar bar;
    private final ProjectTree tree;
    private Stage front;
    private boolean isPrepared;
    private boolean isRefreshDue;

    /** The {@code notice} is the window's banner, which goes over the stage. */
    ProjectView(Context context, Command present, Runnable resetZoom, Banner notice) {
        this.context = context;
        content = context.view();
        Messages messages = context.messages();
        stages = Stages.of(context);
        front = stages.edit();
        tree = new ProjectTree(context, stages.edit().files());
        for (Stage stage : stages.all()) {
            StageId id = stage.id();
            switches.put(id, new Command(messages, id.key(), () -> choose(id)).keys(Keys.menuDigit(id.ordinal() + 1)));
        }
        switches.values().forEach(command -> command.selected(false));
        zoom = new Command(messages, "window.zoom-reset", resetZoom);
        showTree = new Command(messages, "window.show-tree", this::switchTree)
                .keys(Keys.menu(KeyEvent.VK_B))
                .selected(context.settings().flag("tree", true));
        bar = new StageBar(
                messages,
                context.project().name(),
                switches,
                Stream.concat(stages.buttons().stream(), Stream.of(present)).toList());
        layOut(notice);
        content.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                updateTree();
            }
        });
        context.stage().follow(this::show);
        context.onStageChange(this::refreshSoon);
        context.builds().onBuild(build -> refreshSoon());
    }

    /** Once there is a build to show, gets the stages ready for it. */
    void prepareStages(SpareTime spareTime) {
        context.builds().onBuild(build -> {
            if (isPrepared) {
                return;
            }
            isPrepared = true;
            for (Stage stage : stages.all()) {
                if (!stage.preparations().isEmpty()) {
                    spareTime.add(() -> createView(stage));
                    stage.preparations().forEach(spareTime::add);
                }
            }
        });
    }

    JComponent content() {
        return content;
    }

    Context context() {
        return context;
    }

    EditStage edit() {
        return stages.edit();
    }

    void addCommands(Menus menus) {
        menus.add(Menus.Id.VIEW, switches.values().toArray(Command[]::new));
        tree.addCommands(menus);
        menus.add(Menus.Id.VIEW, showTree, tree.focusCommand(() -> {
            showTree.selected(true);
            switchTree();
        }));
        stages.all().forEach(stage -> stage.addCommands(menus));
        menus.add(Menus.Id.RUN, TestsDialog.command(context, stages.runner()));
    }

    void setAppearance(Appearance.State state) {
        bar.setVisible(!state.isPresenting());
        statusBar.setVisible(!state.isPresenting());
        zoom.setLabel(context.messages().text("window.zoom", state.zoom()));
        context.palette().set(context.palette().get().inTheme(Look.palette()));
        context.presenting().set(state.isPresenting());
        updateTree();
    }

    void close() {
        stages.all().forEach(Stage::close);
        context.builds().close();
        context.background().close();
        context.projectSettings().flush();
    }

    private void layOut(Banner notice) {
        JPanel canvas = Style.CANVAS.on(new JPanel(margins));
        setMargins();
        canvas.add(notice, "growx, wmin 0");
        canvas.add(views, "push, grow, w 0:100, h 0:100");
        status.setName("status");
        caret.setName("caret");
        statusBar.setBorder(Rule.ABOVE);
        statusBar.add(status, "wmin 0");
        statusBar.add(caret, "wmin 0");
        statusBar.add(Style.NOTE.on(Buttons.flat(Buttons.text(zoom))), "h 20!");
        content.add(bar, BorderLayout.NORTH);
        content.add(Split.sideBySide(context.settings(), "tree", 0.155, tree, canvas)
                .withPanel(210, true));
        content.add(statusBar, BorderLayout.SOUTH);
    }

    private void choose(StageId id) {
        if (context.stage().get() == id) {
            // The command has just switched itself off.
            show(id);
        } else {
            context.stage().set(id);
        }
    }

    private void show(StageId id) {
        Stage next = stages.all().stream()
                .filter(stage -> stage.id() == id)
                .findFirst()
                .orElse(front);
        createView(next);
        if (!next.equals(front)) {
            front.hidden();
        }
        front = next;
        switches.forEach((stage, command) -> command.selected(stage == next.id()));
        deck.show(views, next.id().name());
        bar.revalidate();
        updateTree();
        next.shown();
        refresh();
    }

    private void createView(Stage stage) {
        if (created.add(stage.id())) {
            views.add(stage.createView(), stage.id().name());
        }
    }

    /** One replacement may make thousands of edits, and each of them tells of a change. */
    private void refreshSoon() {
        if (!isRefreshDue) {
            isRefreshDue = true;
            context.background().deliver(this::refresh);
        }
    }

    private void refresh() {
        isRefreshDue = false;
        stages.all().forEach(stage -> bar.setMark(stage.id(), stage.mark()));
        status.setText(front.status());
        caret.setText(front.id() == StageId.EDIT ? stages.edit().caretStatus() : "");
    }

    private void switchTree() {
        context.settings().put("tree", showTree.isSelected());
        updateTree();
    }

    /** Until the user has said whether they want the tree, it gives way where room is short. */
    private void updateTree() {
        boolean isCramped = content.getWidth() > 0 && content.getWidth() < Look.scale(ROOM_FOR_TREE);
        showTree.selected(context.settings().flag("tree", front.id() == StageId.EDIT || !isCramped));
        boolean isWanted = showTree.isSelected() && !context.presenting().get();
        if (isWanted != tree.isVisible()) {
            tree.setVisible(isWanted);
            setMargins();
        }
    }

    private void setMargins() {
        // With the tree away, there is no divider to make the left margin.
        margins.setLayoutConstraints(
                "insets 10 " + (tree.isVisible() ? 0 : 10) + " 10 10, fill, wrap, hidemode 3, gap 8");
        views.invalidate();
        tree.revalidate();
    }
}
