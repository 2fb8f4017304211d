package pp10.object;

/** The instructions from {@code start} up to, but not including, {@code end}. */
public record CodeRange(int start, int end) {
    public boolean contains(int instruction) {
        return start <= instruction && instruction < end;
    }
}
