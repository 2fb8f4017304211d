package pp10.workbench.load;

import java.util.Objects;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import pp10.loader.Load;
import pp10.loader.LoadOptions;
import pp10.object.Executable;
import pp10.project.Build;
import pp10.scene.load.LoadScene;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.Mark;
import pp10.workbench.SkipBanner;
import pp10.workbench.Stage;
import pp10.workbench.StageId;
import pp10.workbench.StagePage;
import pp10.workbench.run.Runner;

/** Plays the load. The bases chosen here are also where the next run is loaded. */
public final class LoadStage implements Stage {

    private final Context context;
    private final Messages messages;
    private final Runner runner;
    private @Nullable StagePage page;
    private @Nullable LoadView view;
    private @Nullable Load load;
    private boolean isBehind = true;

    /** Counts the loads that were asked for, so that one which a later one has overtaken is dropped. */
    private int requests;

    public LoadStage(Context context, Runner runner) {
        this.context = context;
        this.messages = context.messages();
        this.runner = runner;
        context.builds().onBuild(build -> fallBehind());
        context.skips().onChange(this::fallBehind);
        runner.loading().onChange(options -> fallBehind());
    }

    @Override
    public StageId id() {
        return StageId.LOAD;
    }

    @Override
    public JComponent createView() {
        page = new StagePage(context, "memory-stick", new SkipBanner(context));
        return page.scrolling();
    }

    @Override
    public Mark mark() {
        return load != null && load.image() == null && !isBehind
                ? Mark.FAILED
                : context.builds().mark();
    }

    @Override
    public String status() {
        if (load == null) {
            return "";
        }
        return load.image() == null
                ? messages.text(
                        "loading.status.failed", load.diagnostics().get(0).message())
                : messages.text(
                        "loading.status",
                        load.options().codeBase(),
                        load.options().dataBase());
    }

    @Override
    public void shown() {
        update();
        if (view != null) {
            view.enter();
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
            view.close();
        }
    }

    private void fallBehind() {
        isBehind = true;
        update();
    }

    private void update() {
        if (page == null || !isBehind || context.stage().get() != StageId.LOAD) {
            return;
        }
        isBehind = false;
        int request = ++requests;
        Build build = context.builds().lastLinked().orElse(null);
        Executable executable = build == null ? null : context.skips().executable(build);
        if (build == null || executable == null) {
            show(null);
            return;
        }

        LoadOptions options = runner.loading().get();
        context.background().compute(() -> new LoadScene(build.load(executable, options)), scene -> {
            if (request == requests) {
                show(scene);
            }
        });
    }

    private void show(@Nullable LoadScene scene) {
        load = scene == null ? null : scene.load();
        StagePage shown = Objects.requireNonNull(page);
        if (scene == null) {
            shown.showEmpty(messages.text("loading.empty"), messages.text("loading.empty.hint"));
        } else if (view == null) {
            view = new LoadView(context, runner, scene);
            shown.showView(view);
            view.enter();
        } else {
            view.reload(scene);
            shown.showView(view);
        }
        context.stageChanged();
    }
}
