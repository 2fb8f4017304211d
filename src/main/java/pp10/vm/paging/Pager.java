package pp10.vm.paging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pp10.pcode.Opcode;
import pp10.source.Message;
import pp10.vm.Access;
import pp10.vm.Heap;
import pp10.vm.Machine;
import pp10.vm.Stop;

/** A page table, its frames and a TLB. It sees each cell that is read or written through an address. */
public final class Pager {
    /** A frame in use. Its times count accesses. */
    public record Frame(int number, long page, long loadedAt, long usedAt, long uses) {}

    /** What became of one access. {@code evicted} is the page that had to leave, if any did. */
    public record Outcome(long address, long page, int frame, boolean inTlb, boolean fault, OptionalLong evicted) {}

    /** The totals so far. */
    public record Counts(long accesses, long faults, long tlbHits) {
        public long hits() {
            return accesses - faults;
        }
    }

    private final PagingOptions options;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<Long, Integer> pageTable = new HashMap<>();

    /** The pages whose frames are cached, the least recently used first. */
    private final Set<Long> tlb = new LinkedHashSet<>();

    private long accesses;
    private long faults;
    private long tlbHits;
    private @Nullable Outcome last;

    public Pager(PagingOptions options) {
        this.options = options;
    }

    public Pager copy() {
        Pager copy = new Pager(options);
        copy.frames.addAll(frames);
        copy.pageTable.putAll(pageTable);
        copy.tlb.addAll(tlb);
        copy.accesses = accesses;
        copy.faults = faults;
        copy.tlbHits = tlbHits;
        copy.last = last;
        return copy;
    }

    public PagingOptions options() {
        return options;
    }

    public List<Frame> frames() {
        return List.copyOf(frames);
    }

    public List<Long> tlb() {
        return List.copyOf(tlb);
    }

    public Counts counts() {
        return new Counts(accesses, faults, tlbHits);
    }

    public Optional<Outcome> last() {
        return Optional.ofNullable(last);
    }

    /** Pushes and pops are left out, as if operands were in registers. Their page would drown the program's pattern. */
    public static boolean watches(Opcode opcode) {
        return opcode == Opcode.LDV || opcode == Opcode.LDB || Access.mayStore(opcode);
    }

    /** Pages the accesses of one of the instructions that it {@link #watches}. */
    public void see(Access access) {
        touch(access.loaded());
        touch(access.stored());
    }

    /** Runs up to {@code count} instructions one at a time with {@code step}, and pages the accesses of each. */
    public Stop run(Machine machine, long count, Supplier<Stop> step) {
        Stop stop = Stop.Plain.PAUSED;
        for (long i = 0; i < count && stop == Stop.Plain.PAUSED; i++) {
            boolean isWatched = machine.image().holdsCode(machine.pc())
                    && watches(machine.image().instructionAt(machine.pc()).opcode());
            Access access = isWatched ? Access.next(machine) : null;
            long before = machine.steps();
            stop = step.get();
            if (machine.steps() > before && access != null) {
                see(access);
            }
        }
        return stop;
    }

    /** Passes one access through the TLB, then the page table, and brings its page in if need be. */
    public Outcome access(long address) {
        long page = address / options.pageSize();
        accesses++;
        boolean inTlb = tlb.remove(page);
        tlbHits += inTlb ? 1 : 0;
        Integer number = pageTable.get(page);
        boolean fault = number == null;
        OptionalLong evicted = OptionalLong.empty();
        if (number == null) {
            faults++;
            if (frames.size() == options.frames()) {
                Frame victim = Collections.min(frames, leavingOrder());
                pageTable.remove(victim.page());
                tlb.remove(victim.page());
                evicted = OptionalLong.of(victim.page());
                number = victim.number();
                frames.set(number, new Frame(number, page, accesses, accesses, 1));
            } else {
                number = frames.size();
                frames.add(new Frame(number, page, accesses, accesses, 1));
            }
            pageTable.put(page, number);
        } else {
            Frame frame = frames.get(number);
            frames.set(number, new Frame(number, page, frame.loadedAt(), accesses, frame.uses() + 1));
        }
        tlb.add(page);
        if (tlb.size() > options.tlbEntries()) {
            tlb.remove(tlb.iterator().next());
        }
        Outcome outcome = new Outcome(address, page, number, inTlb, fault, evicted);
        last = outcome;
        return outcome;
    }

    /** The last access in one sentence. */
    public Message caption() {
        if (last == null) {
            return Message.of("paging.none");
        }
        if (last.evicted().isPresent()) {
            Message why = Message.of("paging.victim." + options.policy().name());
            return Message.of(
                    "paging.eviction",
                    last.address(),
                    last.page(),
                    last.frame(),
                    last.evicted().getAsLong(),
                    why);
        }
        return Message.of(
                last.fault() ? "paging.fault" : last.inTlb() ? "paging.tlb-hit" : "paging.hit",
                last.address(),
                last.page(),
                last.frame());
    }

    /** The totals in one sentence. */
    public Message summary() {
        Message pages = Message.of(
                "paging.summary",
                options.policy(),
                options.pageSize(),
                options.frames(),
                accesses,
                faults,
                counts().hits());
        return options.tlbEntries() == 0
                ? pages
                : Message.of("paging.with-tlb", pages, options.tlbEntries(), tlbHits, accesses - tlbHits);
    }

    private void touch(Access.Range cells) {
        for (long i = 0; i < cells.count(); i++) {
            access(Heap.addressOf(cells.first()) + i);
        }
    }

    private Comparator<Frame> leavingOrder() {
        return switch (options.policy()) {
            case FIFO -> Comparator.comparingLong(Frame::loadedAt);
            case LRU -> Comparator.comparingLong(Frame::usedAt);
            case LFU -> Comparator.comparingLong(Frame::uses).thenComparingLong(Frame::loadedAt);
        };
    }
}
