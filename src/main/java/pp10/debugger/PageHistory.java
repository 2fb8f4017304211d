package pp10.debugger;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import pp10.vm.Access;
import pp10.vm.Machine;
import pp10.vm.paging.Pager;
import pp10.vm.paging.PagingOptions;

/** The state of paging at any step of a run. It is replayed from the nearest of a few copies that are kept on the way. */
final class PageHistory {
    private static final int MAX_COPIES = 64;

    private final Search search;
    private final Machine machine;
    private final Goal accesses;
    private final PagingOptions options;
    private final TreeMap<Long, Pager> copies = new TreeMap<>();
    private long gap = 50_000;

    PageHistory(Search search, Machine machine, CodeMap code, PagingOptions options) {
        this.search = search;
        this.machine = machine;
        this.options = options;
        accesses = Goal.at(code.where(Pager::watches));
        copies.put(0L, new Pager(options));
    }

    PagingOptions options() {
        return options;
    }

    void forgetAfter(long step) {
        copies.tailMap(step, false).clear();
    }

    /** Empty if the search is stopped meanwhile. */
    Optional<Pager> at(long step) {
        Map.Entry<Long, Pager> nearest = Objects.requireNonNull(copies.floorEntry(step));
        Pager pager = nearest.getValue().copy();
        search.measure(step - nearest.getKey());
        search.scan(nearest.getKey(), step, accesses, at -> {
            if (at - Objects.requireNonNull(copies.floorKey(at)) >= gap) {
                keep(at, pager.copy());
            }
            pager.see(Access.next(machine));
        });
        return search.isStopped() ? Optional.empty() : Optional.of(pager);
    }

    private void keep(long step, Pager pager) {
        copies.put(step, pager);
        if (copies.size() > MAX_COPIES) {
            List<Long> steps = List.copyOf(copies.keySet());
            for (int i = 1; i < steps.size(); i += 2) {
                copies.remove(steps.get(i));
            }
            gap *= 2;
        }
    }
}
