package pp10.analysis.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pp10.object.Executable;
import pp10.object.PlacedUnit;
import pp10.object.Segment;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;

/**
 * Cuts linked code into basic blocks, and groups them into routines. It follows the jumps and the calls, and takes only
 * names from the debug data, so that it works as well on assembly, a listing or a stripped executable.
 */
final class ControlFlow {
    private final Executable program;
    private final List<Instruction> code;
    private final SymbolIndex symbols;
    private final Frames frames;
    private final BitSet entries = new BitSet();
    private final List<BasicBlock> blocks = new ArrayList<>();
    private final List<Routine> routines = new ArrayList<>();
    private final int[] blockAt;
    private final int[] owners;

    ControlFlow(Executable program) {
        this.program = program;
        code = program.code();
        symbols = new SymbolIndex(program);
        frames = new Frames(program);
        blockAt = new int[code.size()];
        findEntries();
        cutBlocks();
        owners = new int[blocks.size()];
        Arrays.fill(owners, -1);
        entries.stream().forEach(this::addRoutine);
        // What is left is code that nothing reaches, such as a listing's unused procedure.
        for (int block = 0; block < blocks.size(); block++) {
            if (owners[block] < 0) {
                addRoutine(blocks.get(block).start());
            }
        }
    }

    Executable program() {
        return program;
    }

    SymbolIndex symbols() {
        return symbols;
    }

    Frames frames() {
        return frames;
    }

    List<Routine> routines() {
        return routines;
    }

    Instruction instruction(int address) {
        return code.get(address);
    }

    Optional<Routine> routineAt(long address) {
        return isInside(address) ? Optional.of(routines.get(owners[blockAt[(int) address]])) : Optional.empty();
    }

    /** The block at an address, if it belongs to this routine. Assembly may jump into another. */
    Optional<BasicBlock> blockIn(Routine routine, long address) {
        return isInside(address) && owners[blockAt[(int) address]] == routine.index()
                ? Optional.of(blocks.get(blockAt[(int) address]))
                : Optional.empty();
    }

    /** The address in each of a routine's {@code CAL}s. */
    List<Long> callsOf(Routine routine) {
        return routine.blocks().stream()
                .flatMap(block -> code.subList(block.start(), block.end()).stream())
                .filter(instruction -> instruction.opcode() == Opcode.CAL)
                .map(Instruction::number)
                .toList();
    }

    /** The other routines that this one jumps into, or runs on into. */
    List<Routine> jumpsOf(Routine routine) {
        return routine.blocks().stream()
                .flatMap(block -> block.successors().stream())
                .flatMap(address -> routineAt(address).stream())
                .filter(other -> other.index() != routine.index())
                .toList();
    }

    /** Whether it only stands in for a routine of a shared library. */
    boolean isStub(Routine routine) {
        return code.get(routine.entry()).opcode() == Opcode.BND;
    }

    private boolean isInside(long address) {
        return address >= 0 && address < code.size();
    }

    private void mark(BitSet addresses, long address) {
        if (isInside(address)) {
            addresses.set((int) address);
        }
    }

    private void findEntries() {
        mark(entries, 0);
        for (Instruction instruction : code) {
            if (instruction.opcode() == Opcode.CAL) {
                mark(entries, instruction.number());
            }
        }
        for (PlacedUnit unit : program.units()) {
            unit.info().routines().forEach(range -> mark(entries, (long) unit.codeBase() + range.start()));
            // A private label in assembly is more often a loop than a routine.
            unit.info().symbols().stream()
                    .filter(symbol -> symbol.exported() && symbol.segment() == Segment.CODE)
                    .forEach(symbol -> mark(entries, unit.address(symbol)));
        }
    }

    private void cutBlocks() {
        BitSet leaders = (BitSet) entries.clone();
        for (int address = 0; address < code.size(); address++) {
            Optional<List<Long>> jump = jumpAt(address);
            if (jump.isPresent()) {
                mark(leaders, address + 1L);
                jump.get().forEach(target -> mark(leaders, target));
            }
        }
        leaders.set(code.size());
        for (int start = 0; start < code.size(); start = leaders.nextSetBit(start + 1)) {
            int end = leaders.nextSetBit(start + 1);
            Arrays.fill(blockAt, start, end, blocks.size());
            blocks.add(new BasicBlock(start, end, jumpAt(end - 1).orElse(List.of((long) end))));
        }
    }

    /** Where control may go from an instruction that ends a block. */
    private Optional<List<Long>> jumpAt(int address) {
        Instruction instruction = code.get(address);
        long target = instruction.number() + (instruction.isRelativeJump() ? address : 0);
        return switch (instruction.opcode()) {
            case BRN, BRR -> Optional.of(List.of(target));
            case BZE, BZR -> Optional.of(List.of(address + 1L, target));
            case RET, HLT, BND -> Optional.of(List.of());
            default -> Optional.empty();
        };
    }

    /** A block that several routines reach goes to the first of them. */
    private void addRoutine(int entry) {
        List<BasicBlock> found = new ArrayList<>(List.of(blocks.get(blockAt[entry])));
        owners[blockAt[entry]] = routines.size();
        for (int next = 0; next < found.size(); next++) {
            for (long successor : found.get(next).successors()) {
                int address = (int) successor;
                if (isInside(successor) && !entries.get(address) && owners[blockAt[address]] < 0) {
                    owners[blockAt[address]] = routines.size();
                    found.add(blocks.get(blockAt[address]));
                }
            }
        }
        found.sort(Comparator.comparingInt(BasicBlock::start));
        String unit = (entry == 0 ? program.program() : program.unitAt(Segment.CODE, entry))
                .map(placed -> placed.info().name())
                .orElse("");
        Optional<String> symbol = symbols.nameAt(Segment.CODE, entry);
        String name =
                entry == 0 ? unit : symbol.or(() -> frames.routineName(entry)).orElse("@" + entry);
        routines.add(new Routine(routines.size(), entry, unit, name, symbol.orElse(""), List.copyOf(found)));
    }
}
