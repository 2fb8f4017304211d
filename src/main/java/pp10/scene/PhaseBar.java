package pp10.scene;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import pp10.source.Messages;

/** The names of a scene's phases, each over a bar that fills as it plays. */
public final class PhaseBar {
    public static final double HEIGHT = 28;

    private static final double GAP = 8;

    private PhaseBar() {}

    public static void paint(Pen pen, Box area, Scene scene, double position) {
        Palette palette = pen.palette();
        List<Scene.Phase> phases = scene.phases();
        List<Box> boxes = boxes(area, scene, pen.messages());
        int step = Scene.stepAt(position);
        for (int i = 0; i < phases.size(); i++) {
            Scene.Phase phase = phases.get(i);
            Box box = boxes.get(i);
            boolean isCurrent = phase.start() <= step && step < phase.end();
            double done = Easing.clamp((position - phase.start()) / Math.max(1, phase.end() - phase.start()), 0, 1);
            Color color = done < 1 ? palette.accent() : palette.ok();
            if (isCurrent && scene.caption(step).isAlarm()) {
                color = palette.error();
            }
            String name = name(scene, i, pen.messages());
            Face face = isCurrent ? Face.STRONG : Face.TEXT;
            Face fitting = face.sized(Math.min(face.size(), face.size() * (box.width() - 1) / face.width(name)));
            pen.text(name, box.x(), box.right(), box.y() + 10, fitting, isCurrent ? color : palette.muted());
            Box bar = box.between(box.y() + 22, box.y() + 26);
            pen.fill(bar, 2, palette.line());
            pen.fill(new Box(bar.x(), bar.y(), bar.width() * done, bar.height()), 2, color);
        }
    }

    /** Where each phase is. They share the width alike, unless a long name needs more. */
    public static List<Box> boxes(Box area, Scene scene, Messages messages) {
        int count = scene.phases().size();
        double room = area.width() - GAP * (count - 1);
        double[] needs = IntStream.range(0, count)
                .mapToDouble(i -> Face.STRONG.width(name(scene, i, messages)) + 4)
                .toArray();
        boolean isRoomy = Arrays.stream(needs).allMatch(need -> need <= room / count);
        List<Box> boxes = new ArrayList<>();
        double x = area.x();
        for (double need : needs) {
            double width =
                    isRoomy ? room / count : room * need / Arrays.stream(needs).sum();
            boxes.add(new Box(x, area.y(), width, HEIGHT));
            x += width + GAP;
        }
        return boxes;
    }

    private static String name(Scene scene, int phase, Messages messages) {
        return (phase + 1) + "  " + messages.text(scene.phases().get(phase).name());
    }
}
