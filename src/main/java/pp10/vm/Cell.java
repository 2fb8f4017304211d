package pp10.vm;

/** The content of one cell. A real is held as its IEEE bits. */
public record Cell(long value, CellKind kind) {
    public double real() {
        return Double.longBitsToDouble(value);
    }
}
