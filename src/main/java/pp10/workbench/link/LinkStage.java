package pp10.workbench.link;

import java.awt.event.ActionEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import pp10.linker.Link;
import pp10.linker.LinkReports;
import pp10.object.Executable;
import pp10.project.Build;
import pp10.scene.Palette;
import pp10.scene.Poster;
import pp10.scene.link.LinkScene;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Mark;
import pp10.workbench.Menus;
import pp10.workbench.SkipBanner;
import pp10.workbench.Stage;
import pp10.workbench.StageId;
import pp10.workbench.StagePage;
import pp10.workbench.make.MakeCommands;
import pp10.workbench.ui.Command;

/** Plays the link. While another stage is in front it does no work, and catches up when it is shown. */
public final class LinkStage implements Stage {
    private static final int WARM_UP_WIDTH = 960;

    private final Context context;
    private final Messages messages;
    private final LinkOrder order;
    private final Command run;
    private final Command quiz;
    private final List<Command> options;
    private final List<Command> exports;
    private @Nullable StagePage page;
    private @Nullable LinkView view;

    /** {@code run} is offered for a program with a skipped patch, since Present hides the usual button. */
    public LinkStage(Context context, Command run) {
        this.context = context;
        this.run = run;
        this.messages = context.messages();
        order = new LinkOrder(context);
        options = new MakeCommands(context).all();
        quiz = command("linking.quiz", LinkView::toggleQuiz).icon("graduation-cap");
        exports = List.of(
                command("linking.export.picture", shown -> shown.exporter().picture()),
                command("linking.export.slides", shown -> shown.exporter().slides()),
                command("linking.export.gif", shown -> shown.exporter().gif()),
                command("linking.export.map", this::exportMap));
        context.builds().onBuild(build -> update());
        update();
    }

    @Override
    public StageId id() {
        return StageId.LINK;
    }

    @Override
    public JComponent createView() {
        Command runBroken = new Command(
                messages,
                "linking.run-broken",
                () -> run.actionPerformed(new ActionEvent(context.view(), ActionEvent.ACTION_PERFORMED, null)));
        page = new StagePage(context, "link", new SkipBanner(context, runBroken.icon("play")));
        return page.scrolling();
    }

    @Override
    public List<Runnable> preparations() {
        return List.of(this::warmUp);
    }

    @Override
    public Mark mark() {
        return context.builds().mark();
    }

    @Override
    public String status() {
        return link().map(link -> {
                    Executable linked = link.executable();
                    return linked == null
                            ? messages.text(
                                    "linking.status.failed",
                                    link.diagnostics().stream()
                                            .filter(Diagnostic::isError)
                                            .count())
                            : messages.text(
                                    "linking.status",
                                    Message.of(
                                            "scene.instructions", linked.code().size()),
                                    Message.of("scene.cells", linked.dataSize()));
                })
                .orElse("");
    }

    @Override
    public void addCommands(Menus menus) {
        menus.add(Menus.Id.LINK, quiz);
        menus.add(Menus.Id.LINK, order.keep, order.restore);
        menus.add(Menus.Id.LINK, options.toArray(Command[]::new));
        menus.add(Menus.Id.LINK, exports.toArray(Command[]::new));
    }

    @Override
    public void shown() {
        update();
        if (view != null) {
            view.focus();
        }
    }

    @Override
    public void hidden() {
        if (view != null) {
            view.rest();
        }
    }

    @Override
    public void close() {
        if (view != null) {
            view.rest();
            view.exporter().cancel();
        }
    }

    private Optional<Link> link() {
        return context.builds()
                .lastLinked()
                .map(Build::link)
                .filter(link -> !link.inputs().isEmpty());
    }

    @SuppressWarnings("ReferenceEquality") // To compare two large links part by part would stall the window.
    private void update() {
        Link link = link().orElse(null);
        String why = link == null ? messages.text("linking.empty") : null;
        quiz.disableBecause(why);
        exports.forEach(command -> command.disableBecause(why));
        if (page == null || context.stage().get() != StageId.LINK) {
            return;
        }
        if (link == null) {
            page.showEmpty(messages.text("linking.empty"), messages.text(whyEmpty()));
        } else if (view == null) {
            view = new LinkView(context, link, order, quiz, options, exports);
            page.showView(view);
            view.focus();
        } else {
            if (view.link() != link) {
                view.relink(link);
            }
            page.showView(view);
        }
    }

    /** Draws one picture that nobody sees, so that the fonts and the code are loaded before the stage is opened. */
    private void warmUp() {
        link().ifPresent(link -> {
            context.background()
                    .compute(
                            () -> {
                                LinkScene scene = new LinkScene(link);
                                return new Poster(scene, Palette.LIGHT, messages, WARM_UP_WIDTH).at(scene.steps());
                            },
                            picture -> {});
        });
    }

    private String whyEmpty() {
        Optional<Build> latest = context.builds().latest();
        if (latest.filter(build -> build.executable() != null).isPresent()) {
            return "linking.empty.linked";
        }
        return latest.filter(build -> !build.files().isEmpty()).isPresent()
                ? "linking.empty.broken"
                : "linking.empty.new";
    }

    private void exportMap(LinkView shown) {
        Link link = shown.link();
        shown.exporter().text("map.txt", () -> LinkReports.map(link, messages));
    }

    /** From a menu, a command first brings this stage to the front. */
    private Command command(String key, Consumer<LinkView> work) {
        return new Command(messages, key, () -> {
            context.stage().set(StageId.LINK);
            work.accept(Objects.requireNonNull(view));
        });
    }
}
