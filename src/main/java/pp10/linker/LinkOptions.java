package pp10.linker;

import java.util.List;

/**
 * How to link.
 *
 * @param order the names of the units that go first, in this order; the others follow in their own
 * @param dropUnreached whether to leave out the routines that nothing reaches
 * @param strip whether to leave out the debug data
 * @param bindNow whether routines in shared libraries are bound at load
 */
public record LinkOptions(List<String> order, boolean dropUnreached, boolean strip, boolean bindNow) {
    public static final LinkOptions DEFAULT = new LinkOptions(List.of(), false, false, false);

    public LinkOptions {
        order = List.copyOf(order);
    }

    public LinkOptions withOrder(List<String> names) {
        return new LinkOptions(names, dropUnreached, strip, bindNow);
    }
}
