package pp10.source;

/** A line and a column, both counted from 1. Columns count code points. Zero means unknown. */
public record Position(int line, int column) {
    public static final Position NONE = new Position(0, 0);

    public boolean isKnown() {
        return line > 0;
    }
}
