package pp10.workbench.player;

import com.formdev.flatlaf.util.SystemFileChooser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import pp10.project.FileNames;
import pp10.project.SafeFiles;
import pp10.scene.Poster;
import pp10.scene.Scene;
import pp10.scene.export.Exports;
import pp10.scene.export.Progress;
import pp10.scene.export.Storyboard;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.ui.Banner;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.SavePlace;

/**
 * Asks where to save a scene, and saves it in the background. As a component, it shows the progress and then the
 * outcome; lay it out with {@code hidemode 3}.
 */
public final class Exporter extends JPanel {
    private static final long serialVersionUID = 1;

    /** Writes an export to a place that the user has chosen. */
    private interface Job {
        void write(Path target, Progress progress) throws IOException;
    }

    private final transient Context context;
    private final transient Messages messages;
    private final transient Playhead playhead;
    private final transient Supplier<Scene> scene;
    private final String name;
    private final JPanel working = new JPanel(new MigLayout("insets 0 8 0 0, gap 10, aligny center"));
    private final JLabel title = new JLabel();
    private final JProgressBar bar = new JProgressBar();
    private final Banner outcome = new Banner();
    private AtomicBoolean isCancelled = new AtomicBoolean();

    /** Files are named after {@code name} until the user says otherwise. */
    public Exporter(Context context, Playhead playhead, Supplier<Scene> scene, String name) {
        super(new MigLayout("insets 0, fillx, hidemode 3", "[fill]"));
        this.context = context;
        this.messages = context.messages();
        this.playhead = playhead;
        this.scene = scene;
        this.name = name;
        setOpaque(false);
        setVisible(false);
        working.setOpaque(false);
        working.add(title, "wmin 0");
        working.add(bar, "pushx, growx");
        working.add(Buttons.text(new Command(messages, "player.export.cancel", this::cancel)));
        bar.setName("export-progress");
        outcome.setName("export-outcome");
        add(working, "wmin 0");
        add(outcome, "wmin 0");
    }

    public void picture() {
        Poster poster = poster(Exports.PICTURE_WIDTH);
        double position = playhead.position().get();
        export(name + ".png", true, (file, progress) -> Exports.picture(poster, position, file));
    }

    public void slides() {
        Poster poster = poster(Exports.PICTURE_WIDTH);
        Storyboard story = Storyboard.of(poster.scene());
        export("", story.isWhole(), (folder, progress) -> Exports.slides(poster, story, folder, name, progress));
    }

    public void gif() {
        Poster poster = poster(Exports.GIF_WIDTH);
        Storyboard story = Storyboard.of(poster.scene());
        boolean hasMotion = playhead.hasMotion();
        export(
                name + ".gif",
                story.isWhole(),
                (file, progress) -> Exports.gif(poster, story, hasMotion, file, progress));
    }

    /** Saves a report, which is worded in the background. */
    public void text(String fileName, Supplier<String> report) {
        export(
                fileName,
                true,
                (file, progress) -> SafeFiles.write(file, report.get().getBytes(StandardCharsets.UTF_8)));
    }

    public void cancel() {
        isCancelled.set(true);
        setVisible(false);
    }

    private Poster poster(int width) {
        return new Poster(scene.get(), context.palette().get(), messages, width);
    }

    /** With no file name, it asks for a folder. */
    private void export(String fileName, boolean isWhole, Job job) {
        context.attempt();
        if (isVisible() && working.isVisible()) {
            context.refuse(Message.of("player.export.busy"));
            return;
        }
        playhead.pause();
        (fileName.isEmpty()
                        ? chooseFolder()
                        : SavePlace.ask(messages, getParent(), context.folder().resolve(fileName)))
                .ifPresent(target -> {
                    AtomicBoolean flag = new AtomicBoolean();
                    isCancelled = flag;
                    title.setText(messages.text("player.export.working", FileNames.name(target)));
                    bar.setValue(0);
                    outcome.dismiss();
                    working.setVisible(true);
                    setVisible(true);
                    context.background().compute(() -> run(job, target, flag), failure -> {
                        if (!flag.get()) {
                            finish(target, isWhole, failure);
                        }
                    });
                });
    }

    /** The slides get a folder of their own inside the one that is chosen. */
    private Optional<Path> chooseFolder() {
        SystemFileChooser chooser = new SystemFileChooser(context.folder().toFile());
        chooser.setFileSelectionMode(SystemFileChooser.DIRECTORIES_ONLY);
        chooser.setDialogTitle(messages.text("player.export.where"));
        return chooser.showOpenDialog(getParent()) == SystemFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath().resolve(name + "-slides"))
                : Optional.empty();
    }

    /** In the background. Gives the reason if it fails. */
    private Optional<Object> run(Job job, Path target, AtomicBoolean flag) {
        try {
            job.write(target, (done, total) -> {
                if (flag.get()) {
                    throw new CancellationException();
                }
                context.background().deliver(() -> bar.setValue(100 * done / total));
            });
            return Optional.empty();
        } catch (CancellationException e) {
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(SafeFiles.reason(e));
        }
    }

    private void finish(Path target, boolean isWhole, Optional<Object> failure) {
        working.setVisible(false);
        String text = failure.map(reason -> messages.text("player.export.failed", target, reason))
                .orElse(messages.text("player.export.done", target));
        if (failure.isEmpty() && !isWhole) {
            text += " " + messages.text("player.export.sampled", Storyboard.MOST_STEPS);
        }
        Command close = new Command(messages, "player.export.close", () -> setVisible(false));
        outcome.display(failure.isPresent() ? Banner.Tone.ERROR : Banner.Tone.INFO, text, close);
    }
}
