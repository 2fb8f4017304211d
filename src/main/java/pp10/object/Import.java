package pp10.object;

import pp10.source.Position;

/** A name that a unit takes from another. The positions, of the module's name and of this name, are debug data. */
public record Import(String module, Declaration declaration, Position modulePosition, Position position) {
    public String name() {
        return declaration.name();
    }
}
