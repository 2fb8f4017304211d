package pp10.object;

import pp10.source.Position;

/** A name that a unit defines at its top level. Private symbols and positions are debug data. */
public record Symbol(Declaration declaration, int offset, boolean exported, Position position) {
    public String name() {
        return declaration.name();
    }

    public Segment segment() {
        return declaration.kind().segment();
    }
}
