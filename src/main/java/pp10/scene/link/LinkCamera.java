package pp10.scene.link;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pp10.linker.LinkStep;
import pp10.object.Segment;
import pp10.scene.Blocks;
import pp10.scene.Box;
import pp10.scene.Column;
import pp10.scene.Easing;
import pp10.scene.Face;
import pp10.scene.Pose;
import pp10.scene.Pose.Focus;
import pp10.scene.StepTime;

/**
 * Turns each column to where the action is. An object's block has its data in row 0, then its code. The code segment's
 * block 0 is what the linker adds, so there a unit's block is one past its index.
 */
final class LinkCamera {
    private final LinkIndex index;
    private final Map<Part, Blocks> blocks = new EnumMap<>(Part.class);

    LinkCamera(LinkIndex index) {
        this.index = index;
        int units = index.units();
        int[] objects = new int[units];
        int[] code = new int[units + 1];
        int[] data = new int[units];
        code[0] = index.prologue();
        for (int unit = 0; unit < units; unit++) {
            code[unit + 1] = index.info(unit).codeSize();
            objects[unit] = code[unit + 1] + 1;
            data[unit] = index.object(unit).names().data().size();
        }
        blocks.put(Part.OBJECTS, new Blocks(objects, block -> true));
        blocks.put(Part.CODE, new Blocks(code, block -> block > 0));
        blocks.put(Part.DATA, new Blocks(data, block -> true));
        blocks.put(Part.SYMBOLS, new Blocks(new int[] {index.link().symbols().size()}, block -> true));
    }

    LinkLayout layout(Box area, int step) {
        double symbols = index.link().symbols().isEmpty() ? 0 : wholeHeight(Part.SYMBOLS);
        int digits = Integer.toString(Math.max(index.size(Segment.CODE), index.size(Segment.DATA)))
                .length();
        return LinkLayout.of(area, wholeHeight(Part.DATA), symbols, (digits + 3) * Face.DIGIT, !isBeforeCode(step));
    }

    Column column(Part part, Box view, StepTime moment, Viewing options) {
        Blocks own = blocks(part);
        Viewing.Drag drag = options.drag();
        if (drag != null && drag.part() == part) {
            double scroll = own.top(part.blockOf(drag.from()), true) + Blocks.HEADER / 2 - (drag.y() - view.y());
            return new Column(own, view, new Pose(scroll, true, Map.of()));
        }
        Pose before = poseAt(moment.step() - 1, part, view.height(), options);
        Pose after = poseAt(moment.step(), part, view.height(), options);
        if (before.closed() != after.closed() && moment.turn() < 1) {
            before = before.asWindows(own);
            after = after.asWindows(own);
        }
        Pose pose = moment.turn() < 1 ? before.toward(after, moment.turn()) : after;
        Double scroll = options.scrolls().get(part);
        if (scroll != null) {
            pose = pose.scrolledTo(Easing.clamp(scroll, 0, new Column(own, view, pose).height() - view.height()));
        }
        return new Column(own, view, pose);
    }

    /** The row that a patch takes its value from, in the column of its segment. */
    Focus definition(LinkStep.Patch patch) {
        int unit = LinkIndex.targetUnit(patch);
        if (patch.segment() == Segment.DATA) {
            return new Focus(unit, index.object(unit).names().dataRow(patch.offset()));
        }
        return new Focus(unit + 1, Math.min(patch.offset(), index.info(unit).codeSize() - 1));
    }

    /** The row of the code segment that a step writes, if it writes one. */
    Optional<Focus> written(@Nullable LinkStep step) {
        if (step instanceof LinkStep.Patch patch) {
            return Optional.of(rowAt(patch.unit(), patch.address()));
        }
        if (step instanceof LinkStep.Defer later) {
            return Optional.of(rowAt(later.unit(), later.address()));
        }
        if (step instanceof LinkStep.Unresolved hole) {
            return Optional.of(rowAt(hole.unit(), hole.address()));
        }
        return Optional.empty();
    }

    private Focus rowAt(int unit, int address) {
        return new Focus(unit + 1, address - index.base(unit, Segment.CODE));
    }

    private Pose poseAt(int step, Part part, double height, Viewing options) {
        Blocks own = blocks(part);
        int unfolded =
                !options.isUnfolded() || options.unit() < 0 || part == Part.SYMBOLS ? -1 : part.blockOf(options.unit());
        Focus sought = options.sought().get(part);
        if (sought != null) {
            return Pose.following(own, height, List.of(sought), unfolded);
        }
        // Until code is placed, what matters is that there are several objects, each with its own data.
        boolean isOverview = part == Part.OBJECTS
                && isBeforeCode(step)
                && !own.isCrowded()
                && unfolded < 0
                && !options.scrolls().containsKey(part);
        return isOverview
                ? Pose.overview(own, height, foci(part, step))
                : Pose.following(own, height, foci(part, step), unfolded);
    }

    private List<Focus> foci(Part part, int number) {
        LinkStep step = index.step(number);
        if (step instanceof LinkStep.Refuse) {
            return foci(part, number - 1);
        }
        return switch (part) {
            case OBJECTS -> inObjects(step);
            case CODE -> inCode(step);
            case DATA -> inData(index.step(index.latestData(number)));
            case SYMBOLS ->
                index.latestSymbol(number) < 0 ? List.of() : List.of(new Focus(0, index.latestSymbol(number)));
        };
    }

    private List<Focus> inObjects(@Nullable LinkStep step) {
        if (index.preparedUnit(step) >= 0) {
            return List.of(new Focus(index.preparedUnit(step), -1));
        }
        if (step instanceof LinkStep.PlaceData data) {
            return List.of(new Focus(data.unit(), -1));
        }
        if (step instanceof LinkStep.PlaceCode code) {
            return List.of(new Focus(code.unit(), -1));
        }
        return written(step).map(row -> new Focus(row.block() - 1, row.row() + 1)).stream()
                .toList();
    }

    private List<Focus> inCode(@Nullable LinkStep step) {
        if (step instanceof LinkStep.PlaceCode code) {
            return List.of(new Focus(code.unit() + 1, -1));
        }
        List<Focus> foci = new ArrayList<>();
        written(step).ifPresent(foci::add);
        if (step instanceof LinkStep.Patch patch && patch.segment() == Segment.CODE) {
            foci.add(definition(patch));
        }
        return foci;
    }

    private List<Focus> inData(@Nullable LinkStep step) {
        if (step instanceof LinkStep.PlaceData data) {
            return List.of(new Focus(data.unit(), -1));
        }
        return step instanceof LinkStep.Patch patch ? List.of(definition(patch)) : List.of();
    }

    private boolean isBeforeCode(int step) {
        return step < index.phases().get(LinkStep.Phase.PLACE_CODE.ordinal()).start();
    }

    private double wholeHeight(Part part) {
        return blocks(part).top(blocks(part).count(), false) - Blocks.GAP;
    }

    private Blocks blocks(Part part) {
        return Objects.requireNonNull(blocks.get(part));
    }
}
