package pp10.object;

/** A global cell that starts with a value other than zero. */
public record DataWord(int offset, long value) {}
