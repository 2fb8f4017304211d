package pp10.scene.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pp10.linker.Linker;
import pp10.scene.Palette;
import pp10.scene.Poster;
import pp10.scene.link.LinkScene;
import pp10.scene.link.Links;
import pp10.scene.link.MadeUpUnits;
import pp10.source.Messages;

class ExportsTest {
    private final Poster poster = new Poster(
            new LinkScene(Links.counter()), Palette.LIGHT.withUnits(List.of("main", "counter")), Messages.ENGLISH, 480);

    @TempDir
    Path folder;

    @Test
    void aGifPlayedToItsEndShowsTheLastPicture() throws IOException {
        Path file = folder.resolve("link.gif");
        Exports.gif(poster, Storyboard.of(poster.scene(), 12, 13), true, file, (done, total) -> {});
        BufferedImage screen = new BufferedImage(480, 270, BufferedImage.TYPE_INT_RGB);
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(32);
            for (int frame = 0; frame < 32; frame++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode place = (IIOMetadataNode)
                        root.getElementsByTagName("ImageDescriptor").item(0);
                int x = Integer.parseInt(place.getAttribute("imageLeftPosition"));
                int y = Integer.parseInt(place.getAttribute("imageTopPosition"));
                screen.getGraphics().drawImage(reader.read(frame), x, y, null);
            }
        }
        int[] played = Gif.pixels(screen);
        int[] drawn = Gif.pixels(poster.at(13));
        // A GIF has 256 colours, so only the green of each pixel is compared, and loosely.
        assertThat(IntStream.range(0, drawn.length)
                        .map(i -> Math.abs((played[i] >> 8 & 255) - (drawn[i] >> 8 & 255)))
                        .max()
                        .orElseThrow())
                .isLessThan(30);
    }

    @Test
    void slidesReplaceThoseOfAnEarlierExportAndNothingElse() throws IOException {
        Files.writeString(folder.resolve("link-020.png"), "stale");
        Files.writeString(folder.resolve("notes.png"), "mine");
        Exports.slides(poster, Storyboard.of(poster.scene(), 1, 2), folder, "link", (done, total) -> {});
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("link-000.png", "link-001.png", "link-002.png", "notes.png");
        assertThat(ImageIO.read(folder.resolve("link-002.png").toFile()).getRGB(400, 60))
                .isEqualTo(poster.at(2).getRGB(400, 60));
    }

    @Test
    void aCancelledExportLeavesNothing() {
        Storyboard story = Storyboard.of(poster.scene());
        Progress cancel = (done, total) -> {
            if (done == 2) {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> Exports.gif(poster, story, false, folder.resolve("a.gif"), cancel))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> Exports.slides(poster, story, folder.resolve("a"), "link", cancel))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aLongLinkKeepsTheEndsOfEachPhase() {
        LinkScene scene = new LinkScene(Linker.link(MadeUpUnits.of(1, 200, 100)));
        Storyboard story = Storyboard.of(scene);
        assertThat(story.isWhole()).isFalse();
        assertThat(story.stops())
                .hasSizeLessThanOrEqualTo(Storyboard.MOST_STEPS)
                .contains(0, 1, 200, 201, 400, 401, 402, scene.steps());
    }
}
