package pp10.scene.link;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pp10.scene.Box;
import pp10.scene.Face;
import pp10.scene.Palette;
import pp10.scene.Pen;
import pp10.scene.Scene;
import pp10.source.Messages;

/** A pen that notes each text that it writes at full strength, and where. */
public final class Writing extends Pen {
    record Word(String text, String shown, Box box, Face face) {}

    final List<Word> words = new ArrayList<>();
    private boolean isFaint;

    private Writing(Messages messages) {
        super(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics(), Palette.LIGHT, messages);
    }

    public static Writing of(Scene scene, Box area, double position, Messages messages) {
        Writing pen = new Writing(messages);
        scene.paint(pen, area, position);
        return pen;
    }

    /** The lines of text within a box, from the top, each from the left. */
    public List<List<String>> linesIn(Box box) {
        Map<Long, List<Word>> lines = words.stream()
                .filter(word -> box.contains(word.box().x(), word.box().middle()))
                .collect(Collectors.groupingBy(
                        word -> Math.round(word.box().middle()), TreeMap::new, Collectors.toList()));
        return lines.values().stream()
                .map(line -> line.stream()
                        .sorted(Comparator.comparingDouble(word -> word.box().x()))
                        .map(Word::shown)
                        .toList())
                .toList();
    }

    public List<String> texts() {
        return words.stream().map(Word::shown).toList();
    }

    @Override
    public double text(String text, double left, double right, double middle, Face face, Color color) {
        double end = super.text(text, left, right, middle, face, color);
        if (!isFaint && !text.isEmpty()) {
            Box box = new Box(left, middle - face.size() / 2, end - left, face.size());
            words.add(new Word(text, face.fit(text, right - left), box, face));
        }
        return end;
    }

    @Override
    public void faded(double share, Runnable drawing) {
        boolean wasFaint = isFaint;
        isFaint |= share < 0.5;
        super.faded(share, drawing);
        isFaint = wasFaint;
    }
}
