package pp10.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pp10.linker.Link;
import pp10.linker.LinkInput;
import pp10.linker.LinkOptions;
import pp10.project.Build;
import pp10.project.FileNames;
import pp10.project.SafeFiles;
import pp10.scene.Palette;
import pp10.scene.Poster;
import pp10.scene.export.Exports;
import pp10.scene.export.Progress;
import pp10.scene.export.Storyboard;
import pp10.scene.link.LinkScene;
import pp10.source.Message;

/** {@code pp10 animate}: draws the link as a GIF, a picture or a folder of slides. It needs no display. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class AnimateCommand extends Subcommand {
    @Mixin
    Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true)
    Path output = Path.of("");

    @Option(names = "--from", paramLabel = "STEP")
    int from = 1;

    @Option(names = "--to", paramLabel = "STEP")
    @Nullable
    Integer to;

    @Option(names = "--width", paramLabel = "PIXELS")
    @Nullable
    Integer width;

    @Option(names = "--dark")
    boolean dark;

    @Option(names = "--no-motion")
    boolean noMotion;

    AnimateCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        // Otherwise a DISPLAY that leads nowhere, as under cron or ssh, would stop the drawing.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        Build build = inputs.build(console, LinkOptions.DEFAULT);
        Link link = build.link();
        if (link == null && build.executable() != null) {
            throw new WrongCall(
                    Message.of("cli.already-linked", build.reached().get(0).name()));
        }
        int status = console.report(build);
        if (link != null && !link.inputs().isEmpty()) {
            try {
                write(link);
            } catch (IOException e) {
                throw new WrongCall(Message.of("cli.cannot-write", FileNames.shown(output), SafeFiles.reason(e)));
            }
        }
        return status;
    }

    private void write(Link link) throws IOException {
        LinkScene scene = new LinkScene(link);
        int last = (int) within("--to", to == null ? scene.steps() : to, 1, scene.steps());
        Storyboard story = Storyboard.of(scene, (int) within("--from", from, 1, last), last);
        Path target = console.resolve(output);
        String kind = Files.isDirectory(target) ? "" : FileNames.extension(target);
        int usualWidth = kind.equals("gif") ? Exports.GIF_WIDTH : Exports.PICTURE_WIDTH;
        Palette palette = (dark ? Palette.DARK : Palette.LIGHT)
                .withUnits(link.inputs().stream().map(LinkInput::name).toList());
        Poster poster = new Poster(scene, palette, console.messages(), (int)
                within("--width", width == null ? usualWidth : width, 320, 3840));
        if (kind.equals("png")) {
            Exports.picture(poster, last, target);
            return;
        }
        if (!kind.equals("gif") && (!kind.isEmpty() || Files.isRegularFile(target))) {
            throw new WrongCall(Message.of("scene.bad-output", FileNames.shown(output)));
        }
        if (!story.isWhole()) {
            console.remark(Message.of("scene.sampled", last - from + 1, Storyboard.MOST_STEPS));
        }
        Progress progress = (done, total) -> {
            if (total > 100 && done * 10 / total > (done - 1) * 10 / total) {
                console.remark(Message.of("scene.progress", done, total));
                console.flush();
            }
        };
        if (kind.equals("gif")) {
            Exports.gif(poster, story, !noMotion, target, progress);
        } else {
            Exports.slides(poster, story, target, "link", progress);
        }
    }
}
