package pp10.source;

/** Where a diagnostic points: a file as the user knows it, a position, and how many code points to underline. */
public record Place(String file, Position position, int length) {
    public static Place ofFile(String file) {
        return new Place(file, Position.NONE, 0);
    }

    public static Place ofLine(String file, int line) {
        return new Place(file, new Position(line, 0), 0);
    }

    public int line() {
        return position.line();
    }

    public int column() {
        return position.column();
    }

    /** As editors and terminals expect it: {@code main.pp:2:23}, less whatever is unknown. */
    @Override
    public String toString() {
        return file + (line() > 0 ? ":" + line() : "") + (column() > 0 ? ":" + column() : "");
    }
}
