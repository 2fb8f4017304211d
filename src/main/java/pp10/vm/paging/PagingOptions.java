package pp10.vm.paging;

/** The size of a page in cells, the number of frames, which page gives way to a new one, and the size of the TLB. */
public record PagingOptions(int pageSize, int frames, Policy policy, int tlbEntries) {
    public static final int MAX_PAGE_SIZE = 1 << 20;
    public static final int MAX_FRAMES = 4096;
    public static final int MAX_TLB_ENTRIES = 1024;

    /** The page that leaves is the oldest, the least recently used, or the least used since it came in. */
    public enum Policy {
        FIFO,
        LRU,
        LFU
    }
}
