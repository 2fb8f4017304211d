package pp10.scene.assembly;

import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import pp10.assembler.Assembly;
import pp10.assembler.Label;
import pp10.object.ObjectUnit;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.pcode.Operand;
import pp10.scene.BlockPainter;
import pp10.scene.Blocks;
import pp10.scene.Box;
import pp10.scene.CodeRow;
import pp10.scene.Column;
import pp10.scene.Easing;
import pp10.scene.Face;
import pp10.scene.Pen;
import pp10.scene.Pose;
import pp10.scene.Scene;
import pp10.scene.StepTime;
import pp10.source.Message;
import pp10.source.SourceText;

/** The assembly of one sound file as a scene, in three columns: the source, the symbol table and the code. */
public final class AssemblyScene implements Scene {
    private static final double LEAST_WIDTH = 700;

    private final SourceText source;
    private final Assembly assembly;
    private final ObjectUnit unit;
    private final int firstPassSteps;
    private final Map<Integer, Segment> relocated = new HashMap<>();

    public AssemblyScene(SourceText source, Assembly assembly, ObjectUnit unit) {
        this.source = source;
        this.assembly = assembly;
        this.unit = unit;
        firstPassSteps = assembly.labels().size();
        unit.relocations().forEach(relocation -> relocated.put(relocation.instruction(), relocation.segment()));
    }

    @Override
    public int steps() {
        return assembly.steps().size();
    }

    @Override
    public List<Phase> phases() {
        return List.of(
                new Phase(Message.of("passes.first"), 0, firstPassSteps),
                new Phase(Message.of("passes.second"), firstPassSteps, steps()));
    }

    @Override
    public Caption caption(int step) {
        return new Caption(
                step < 0
                        ? Message.of("passes.intro", source.name())
                        : assembly.steps().get(step).caption(),
                false);
    }

    @Override
    public void paint(Pen pen, Box area, double position) {
        double scale = Easing.clamp(area.width() / LEAST_WIDTH, 0.01, 1);
        Box all = new Box(area.x() / scale, area.y() / scale, area.width() / scale, area.height() / scale).inset(8, 0);
        Box views = all.between(all.y() + BlockPainter.TITLE, all.bottom() - 2);
        StepTime moment = StepTime.at(position);
        pen.scaled(scale, () -> {
            paintColumn(
                    pen,
                    "passes.source",
                    slice(views, 0, 0.42),
                    moment,
                    source.lineCount(),
                    this::lineRow,
                    (row, box) -> paintLine(pen, row, box));
            paintColumn(
                    pen,
                    "passes.symbols",
                    slice(views, 0.445, 0.235),
                    moment,
                    firstPassSteps,
                    this::labelRow,
                    (row, box) -> appear(
                            pen,
                            moment,
                            row,
                            () -> paintLabel(pen, assembly.labels().get(row), box)));
            paintColumn(
                    pen,
                    "passes.code",
                    slice(views, 0.705, 0.295),
                    moment,
                    unit.code().size(),
                    step -> step - firstPassSteps,
                    (row, box) -> appear(pen, moment, firstPassSteps + row, () -> paintInstruction(pen, row, box)));
        });
    }

    /** {@code rowOf} gives the row that a step is about, or a negative number. */
    private void paintColumn(
            Pen pen,
            String titleKey,
            Box view,
            StepTime moment,
            int rows,
            IntUnaryOperator rowOf,
            BlockPainter.Rows content) {
        Blocks blocks = new Blocks(new int[] {rows}, block -> false);
        IntFunction<Pose> poseAt = step -> {
            int row = step < 0 ? -1 : rowOf.applyAsInt(step);
            return Pose.following(blocks, view.height(), row < 0 ? List.of() : List.of(new Pose.Focus(0, row)), -1);
        };
        Column column = new Column(
                blocks, view, poseAt.apply(moment.step() - 1).toward(poseAt.apply(moment.step()), moment.turn()));
        BlockPainter painter = new BlockPainter(pen, column);
        painter.title(pen.messages().text(titleKey));
        BlockPainter.Label label =
                new BlockPainter.Label("", "", "", pen.palette().unit(unit.name()), false, false);
        painter.eachBlock(block -> painter.block(block, column.block(block), label, (row, box) -> {
            for (int step = Math.max(0, moment.step() - 1); step <= moment.step(); step++) {
                if (rowOf.applyAsInt(step) == row) {
                    CodeRow.highlight(pen, box, moment.emphasis(step));
                }
            }
            content.paint(row, box);
        }));
    }

    private int lineRow(int step) {
        return assembly.steps().get(step).line() - 1;
    }

    private int labelRow(int step) {
        return assembly.steps().get(step).label();
    }

    private static void appear(Pen pen, StepTime moment, int step, Runnable drawing) {
        pen.faded(step < moment.step() ? 1 : step == moment.step() ? moment.travel() : 0, drawing);
    }

    private void paintLine(Pen pen, int row, Box box) {
        double x = box.x() + 7 + Integer.toString(source.lineCount()).length() * Face.DIGIT;
        pen.textBefore(
                Integer.toString(row + 1),
                box.x(),
                x,
                box.middle(),
                Face.CODE,
                pen.palette().muted());
        pen.text(
                source.line(row + 1).replace("\t", "    "),
                x + Face.DIGIT,
                box.right() - 4,
                box.middle(),
                Face.CODE,
                pen.palette().text());
    }

    private static void paintLabel(Pen pen, Label label, Box box) {
        String value = pen.messages().text("passes.value." + label.kind().name(), label.value());
        double right = pen.textBefore(
                value,
                box.x(),
                box.right() - 7,
                box.middle(),
                Face.CODE,
                pen.palette().muted());
        pen.text(
                label.name(),
                box.x() + 7,
                right - 6,
                box.middle(),
                Face.BOLD_CODE,
                pen.palette().text());
    }

    private void paintInstruction(Pen pen, int row, Box box) {
        Instruction instruction = unit.code().get(row);
        Segment segment = relocated.get(row);
        Color color = instruction.operand() instanceof Operand.Hole hole
                ? pen.palette().unit(hole.module())
                : segment == null ? pen.palette().text() : pen.palette().unit(unit.name());
        String note = segment == null ? "" : "+" + pen.messages().text(segment.label());
        new CodeRow(Integer.toString(row), instruction, color, note, CodeRow.Mark.NONE)
                .paint(pen, box, Integer.toString(unit.code().size()).length());
    }

    private static Box slice(Box all, double from, double share) {
        return new Box(Math.rint(all.x() + all.width() * from), all.y(), Math.rint(all.width() * share), all.height());
    }
}
