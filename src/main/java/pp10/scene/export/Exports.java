package pp10.scene.export;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import pp10.project.SafeFiles;
import pp10.scene.Poster;

/** Writes posters to disk. Nothing is written until all is drawn, so a cancelled export changes no file. */
public final class Exports {
    public static final int PICTURE_WIDTH = 1920;
    public static final int GIF_WIDTH = 960;

    /** A longer film cuts from step to step: its motion would take minutes to draw. */
    private static final int MOST_MOVING_STEPS = 60;

    private static final int FRAMES_A_STEP = 16;

    // In hundredths of a second, as a GIF counts.
    private static final int FRAME_TIME = 6;
    private static final int READING_TIME = 140;
    private static final int ENDING_TIME = 400;

    private Exports() {}

    public static void picture(Poster poster, double position, Path file) throws IOException {
        SafeFiles.write(file, png(poster.at(position)));
    }

    /** Writes {@code NAME-007.png} for step 7, and removes those that an earlier export of that name left. */
    public static void slides(Poster poster, Storyboard story, Path folder, String name, Progress progress)
            throws IOException {
        int digits = Math.max(3, Integer.toString(poster.scene().steps()).length());
        Map<String, byte[]> slides = new LinkedHashMap<>();
        for (int stop : story.stops()) {
            slides.put(String.format(Locale.ROOT, "%s-%0" + digits + "d.png", name, stop), png(poster.at(stop)));
            progress.reached(slides.size(), story.stops().size());
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, byte[]> slide : slides.entrySet()) {
            SafeFiles.write(folder.resolve(slide.getKey()), slide.getValue());
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                String fileName = file.getFileName().toString();
                if (fileName.matches(Pattern.quote(name) + "-\\d{3,}\\.png") && !slides.containsKey(fileName)) {
                    Files.delete(file);
                }
            }
        }
    }

    public static void gif(Poster poster, Storyboard story, boolean hasMotion, Path file, Progress progress)
            throws IOException {
        List<Integer> stops = story.stops();
        int frames = hasMotion && stops.size() <= MOST_MOVING_STEPS ? FRAMES_A_STEP : 1;
        List<BufferedImage> samples = IntStream.rangeClosed(0, 5)
                .mapToObj(i -> poster.at(stops.get(i * (stops.size() - 1) / 5)))
                .toList();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Gif gif = new Gif(bytes, new GifColors(samples))) {
            for (int i = 0; i < stops.size(); i++) {
                int stop = stops.get(i);
                for (int frame = 1; frame < frames && stop > 0; frame++) {
                    gif.add(poster.at(stop - 1 + (double) frame / frames), FRAME_TIME);
                }
                gif.add(poster.at(stop), i == stops.size() - 1 ? ENDING_TIME : READING_TIME);
                progress.reached(i + 1, stops.size());
            }
        }
        SafeFiles.write(file, bytes.toByteArray());
    }

    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }
}
