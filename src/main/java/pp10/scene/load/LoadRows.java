package pp10.scene.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.loader.Load;
import pp10.loader.LoadStep;
import pp10.object.Import;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.object.UnitInfo;
import pp10.scene.Blocks;
import pp10.scene.Pose;

/** The blocks and rows that all three columns share, and which step is about which of them. */
final class LoadRows {
    static final int NEVER = Integer.MAX_VALUE;

    /**
     * A unit's variables or its instructions; with no unit, the instructions that the linker added.
     *
     * @param start the linked address of its first cell or instruction
     * @param arrives the step that brings it into memory
     * @param cells for data, what each row stands for
     */
    record Block(
            @Nullable PlacedUnit unit,
            Segment segment,
            int start,
            int rows,
            int arrives,
            Origin origin,
            List<DataRow> cells) {
        boolean isShared() {
            return origin == Origin.LIBRARY;
        }

        boolean hasObject() {
            return origin == Origin.OBJECT || origin == Origin.LIBRARY;
        }

        String name() {
            return unit == null ? "" : unit.info().name();
        }

        int offsetOf(int row) {
            return segment == Segment.DATA ? cells.get(row).offset() : row;
        }
    }

    /** Where a block comes from. The linker makes the first two itself. */
    enum Origin {
        START_UP,
        STUBS,
        OBJECT,
        LIBRARY
    }

    /** A variable, or a cell of the binding table. */
    record DataRow(int offset, String name) {}

    private final Load load;
    private final List<Block> blocks = new ArrayList<>();
    private final Map<Integer, Segment> relocated = new HashMap<>();
    private final Map<Integer, Integer> stepThatWrites = new HashMap<>();
    private final Map<Integer, Integer> stepThatBinds = new HashMap<>();
    private final Map<Segment, TreeMap<Integer, Integer>> blockStarts =
            Map.of(Segment.CODE, new TreeMap<>(), Segment.DATA, new TreeMap<>());
    private final Map<Segment, Integer> stepThatSetsRegisters = new EnumMap<>(Segment.class);
    private final Blocks sizes;

    LoadRows(Load load) {
        this.load = load;
        load.relocations().forEach(relocation -> relocated.put(relocation.instruction(), relocation.segment()));
        Map<String, Integer> stepThatMaps = new HashMap<>();
        for (int number = 0; number < load.steps().size(); number++) {
            index(load.steps().get(number), number, stepThatMaps);
        }
        addBlocks(Segment.DATA, 1, stepThatMaps);
        int firstUnit = load.units().isEmpty()
                ? load.linked().size()
                : load.units().get(0).codeBase();
        add(new Block(null, Segment.CODE, 0, firstUnit, 0, Origin.START_UP, List.of()));
        addBlocks(Segment.CODE, 0, stepThatMaps);
        sizes = new Blocks(
                blocks.stream().mapToInt(Block::rows).toArray(),
                block -> blocks.get(block).unit() != null || load.units().isEmpty());
    }

    Load load() {
        return load;
    }

    Blocks sizes() {
        return sizes;
    }

    Block block(int index) {
        return blocks.get(index);
    }

    /** The segment that an instruction's operand is a relocated address in. */
    Optional<Segment> segmentOf(int instruction) {
        return Optional.ofNullable(relocated.get(instruction));
    }

    int stepThatWrites(int instruction) {
        return stepThatWrites.getOrDefault(instruction, NEVER);
    }

    /** Of a cell of the binding table, by its linked address. */
    int stepThatBinds(int cell) {
        return stepThatBinds.getOrDefault(cell, NEVER);
    }

    int stepThatSetsRegisters(Segment segment) {
        return stepThatSetsRegisters.getOrDefault(segment, NEVER);
    }

    /** What a step is about, for the view to follow. */
    List<Pose.Focus> fociOf(int number) {
        LoadStep step = number < 0 ? null : load.steps().get(number);
        if (step instanceof LoadStep.Patch patch) {
            return rowAt(Segment.CODE, patch.instruction()).stream().toList();
        }
        if (step instanceof LoadStep.Bind bind) {
            Optional<Pose.Focus> hole = bind.instructions().stream().findFirst().flatMap(at -> rowAt(Segment.CODE, at));
            return Stream.concat(rowAt(Segment.DATA, linkedCell(bind)).stream(), hole.stream())
                    .toList();
        }
        if (step instanceof LoadStep.MapModule module) {
            return rowAt(Segment.CODE, module.codeBase() - load.options().codeBase()).stream()
                    .map(row -> new Pose.Focus(row.block(), -1))
                    .toList();
        }
        return List.of();
    }

    Optional<Pose.Focus> rowAt(Segment segment, int linkedAddress) {
        Map.Entry<Integer, Integer> entry =
                Objects.requireNonNull(blockStarts.get(segment)).floorEntry(linkedAddress);
        if (entry == null) {
            return Optional.empty();
        }
        Block block = blocks.get(entry.getValue());
        int offset = linkedAddress - block.start();
        int found = segment == Segment.CODE
                ? offset
                : Collections.binarySearch(
                        block.cells(), new DataRow(offset, ""), Comparator.comparingInt(DataRow::offset));
        int row = found >= 0 ? found : -found - 2;
        return row >= 0 && row < block.rows() ? Optional.of(new Pose.Focus(entry.getValue(), row)) : Optional.empty();
    }

    int linkedCell(LoadStep.Bind bind) {
        return bind.entry().cell() - load.options().shift(Segment.DATA);
    }

    private void index(LoadStep step, int number, Map<String, Integer> stepThatMaps) {
        if (step instanceof LoadStep.Patch patch) {
            stepThatWrites.put(patch.instruction(), number);
        } else if (step instanceof LoadStep.Bind bind) {
            stepThatBinds.put(linkedCell(bind), number);
            bind.instructions().forEach(at -> stepThatWrites.put(at, number));
        } else if (step instanceof LoadStep.MapModule module) {
            stepThatMaps.put(module.module(), number);
            // Each module makes the opening INT larger; the picture shows it once it is final.
            stepThatWrites.put(0, number);
        } else if (step instanceof LoadStep.SetRegisters registers) {
            stepThatSetsRegisters.put(registers.segment(), number);
        }
    }

    private void addBlocks(Segment segment, int copyStep, Map<String, Integer> stepThatMaps) {
        Map<Integer, List<Import>> tables = new HashMap<>();
        load.executable().shared().stubs().forEach(stubs -> tables.put(stubs.unit(), stubs.table()));
        for (int index = 0; index < load.units().size(); index++) {
            PlacedUnit unit = load.units().get(index);
            boolean isShared = index >= load.executable().units().size();
            int arrives = isShared ? stepThatMaps.getOrDefault(unit.info().name(), NEVER) : copyStep;
            List<DataRow> cells =
                    segment == Segment.DATA ? dataRows(unit.info(), tables.getOrDefault(index, List.of())) : List.of();
            int rows = segment == Segment.DATA ? cells.size() : unit.info().codeSize();
            Origin origin = isShared ? Origin.LIBRARY : tables.containsKey(index) ? Origin.STUBS : Origin.OBJECT;
            add(new Block(unit, segment, unit.base(segment), rows, arrives, origin, cells));
        }
    }

    private void add(Block block) {
        if (block.rows() > 0) {
            Objects.requireNonNull(blockStarts.get(block.segment())).put(block.start(), blocks.size());
            blocks.add(block);
        }
    }

    private static List<DataRow> dataRows(UnitInfo unit, List<Import> table) {
        if (!table.isEmpty()) {
            return IntStream.range(0, table.size())
                    .mapToObj(cell -> new DataRow(cell, table.get(cell).qualifiedName()))
                    .toList();
        }
        List<DataRow> named = unit.symbols().stream()
                .filter(symbol -> symbol.segment() == Segment.DATA)
                .map(symbol -> new DataRow(symbol.offset(), symbol.name()))
                .sorted(Comparator.comparingInt(DataRow::offset))
                .toList();
        return named.isEmpty() && unit.dataSize() > 0 ? List.of(new DataRow(0, "…")) : named;
    }
}
