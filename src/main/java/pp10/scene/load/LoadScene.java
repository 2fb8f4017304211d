package pp10.scene.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pp10.loader.Load;
import pp10.loader.LoadStep;
import pp10.loader.TableEntry;
import pp10.object.Segment;
import pp10.scene.BlockPainter;
import pp10.scene.Box;
import pp10.scene.Column;
import pp10.scene.Easing;
import pp10.scene.Pen;
import pp10.scene.Pose;
import pp10.scene.Scene;
import pp10.scene.StepTime;
import pp10.source.Message;

/** A load as a scene. It shows the loader's own steps. */
public final class LoadScene implements Scene {
    /** A place in a unit: one of its instructions, or one of its variables. An offset of -1 is its block's header. */
    public record Spot(int block, String unit, Segment segment, int offset) {}

    private static final double LEAST_WIDTH = 690;

    /** In less than this, the compiled column is left out so that the other two keep their size. */
    private static final double WIDTH_FOR_THREE = 560;

    /** Where each column starts, and how wide it is, as shares of the whole. */
    private static final double[][] SHARES = {{0, 0.285}, {0.325, 0.27}, {0.665, 0.335}};

    private static final double MOST_WIDTH = 1250;
    private static final double LEAST_HEIGHT = 130;

    private final LoadRows rows;
    private final List<Phase> phases;
    private final LoadViewing viewing;

    public LoadScene(Load load) {
        this(new LoadRows(load), phasesOf(load), LoadViewing.PLAIN);
    }

    private LoadScene(LoadRows rows, List<Phase> phases, LoadViewing viewing) {
        this.rows = rows;
        this.phases = phases;
        this.viewing = viewing;
    }

    public LoadScene with(LoadViewing other) {
        return new LoadScene(rows, phases, other);
    }

    public Load load() {
        return rows.load();
    }

    @Override
    public int steps() {
        return load().steps().size();
    }

    @Override
    public List<Phase> phases() {
        return phases;
    }

    @Override
    public Caption caption(int number) {
        if (number < 0) {
            return new Caption(
                    Message.of(
                            "loading.intro",
                            load().options().codeBase(),
                            load().options().dataBase()),
                    false);
        }
        LoadStep step = load().steps().get(number);
        if (step instanceof LoadStep.Bind bind && !bind.entry().boundAtLoad()) {
            TableEntry entry = bind.entry();
            long value = viewing.liveCells().apply(entry.cell()).orElse(0);
            if (value != 0) {
                return new Caption(
                        Message.of("loading.bound-by-run", entry.imported().qualifiedName(), entry.cell(), value),
                        false);
            }
        }
        return new Caption(step.caption(), step instanceof LoadStep.Refuse);
    }

    @Override
    public void paint(Pen pen, Box area, double position) {
        pen.scaled(
                scale(area),
                () -> new LoadPainter(pen, rows, viewing, StepTime.at(position), columns(area, position)).paint());
    }

    public Optional<Spot> spotAt(Box area, double position, double x, double y) {
        double scale = scale(area);
        return columns(area, position).stream()
                .flatMap(column -> column.at(x / scale, y / scale).stream())
                .findFirst()
                .map(focus -> spotOf(rows, focus.block(), focus.row()));
    }

    /** The first row that the selection lights, unless one of them is in view. */
    public Optional<Pose.Focus> hiddenSelection(Box area, double position) {
        return columns(area, position)
                .get(0)
                .firstIfNoneShows(
                        block -> viewing.isLit().test(spotOf(rows, block, -1)),
                        (block, row) -> viewing.isLit().test(spotOf(rows, block, row)));
    }

    /** How far the columns would be scrolled if they moved on by some more. */
    public double scrolledBy(Box area, double position, double more) {
        Column column = columns(area, position).get(0);
        return Easing.clamp(
                column.pose().scroll() + more,
                0,
                column.height() - column.view().height());
    }

    static Spot spotOf(LoadRows rows, int index, int row) {
        LoadRows.Block block = rows.block(index);
        return new Spot(index, block.name(), block.segment(), row < 0 ? -1 : block.offsetOf(row));
    }

    /** The share of the picture that lies off its left edge. */
    private static double leftOut(Box area) {
        return area.width() < WIDTH_FOR_THREE ? SHARES[1][0] : 0;
    }

    private static double scale(Box area) {
        return Easing.clamp(
                Math.min(
                        Easing.squeezed(area.width() / (LEAST_WIDTH * (1 - leftOut(area)))),
                        area.height() / LEAST_HEIGHT),
                0.01,
                1);
    }

    /** One for each {@link Age}. They scroll as one, so that a row reads straight across. */
    private List<Column> columns(Box area, double position) {
        double scale = scale(area);
        Box all = new Box(area.x() / scale, area.y() / scale, area.width() / scale, area.height() / scale);
        all = all.inset(8 + Math.max(0, all.width() - MOST_WIDTH) / 2, 0)
                .between(all.y() + BlockPainter.TITLE, all.bottom() - 2);
        double hidden = all.width() / (1 - leftOut(area)) - all.width();
        all = new Box(all.x() - hidden, all.y(), all.width() + hidden, all.height());
        StepTime moment = StepTime.at(position);
        Pose pose = poseAt(moment.step() - 1, all.height()).toward(poseAt(moment.step(), all.height()), moment.turn());
        if (viewing.scroll().isPresent()) {
            pose = pose.scrolledTo(viewing.scroll().getAsDouble());
        }
        List<Column> columns = new ArrayList<>();
        for (double[] share : SHARES) {
            Box view = new Box(
                    Math.rint(all.x() + all.width() * share[0]),
                    all.y(),
                    Math.rint(all.width() * share[1]),
                    all.height());
            columns.add(new Column(rows.sizes(), view, pose));
        }
        return columns;
    }

    /** Once all is loaded the view follows the run, unless there is a binding table, which is then the thing to watch. */
    private Pose poseAt(int step, double height) {
        boolean followsRun = step == steps() - 1
                && viewing.pc().isPresent()
                && load().executable().shared().stubs().isEmpty();
        List<Pose.Focus> foci = followsRun
                ? rows.rowAt(Segment.CODE, viewing.pc().getAsInt()).stream().toList()
                : rows.fociOf(step);
        return Pose.following(
                rows.sizes(), height, viewing.sought().map(List::of).orElse(foci), viewing.unfolded());
    }

    /** A phase shows only if it has something to do. */
    private static List<Phase> phasesOf(Load load) {
        List<Phase> phases = new ArrayList<>();
        int start = 0;
        for (LoadStep.Phase phase : LoadStep.Phase.values()) {
            int count = (int)
                    load.steps().stream().filter(step -> step.phase() == phase).count();
            if (count > 0) {
                phases.add(new Phase(phase.label(), start, start + count));
            }
            start += count;
        }
        return phases;
    }
}
