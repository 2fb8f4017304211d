package pp10.object;

import pp10.object.type.Types;
import pp10.source.Names;
import pp10.source.Position;

/** A name that a unit takes from another. The positions, of the module's name and of this name, are debug data. */
public record Import(String module, Declaration declaration, Position modulePosition, Position position) {
    public String name() {
        return declaration.name();
    }

    public String qualifiedName() {
        return module + "." + name();
    }

    /** Equal to the key of each of its fixups. */
    public String key() {
        return Names.key(module, name());
    }

    public Import declaredAs(Declaration other) {
        return new Import(module, other, modulePosition, position);
    }

    /** Whether a definition, in a unit with {@code dataSize} cells of data, is what this import expects. */
    public boolean accepts(Symbol symbol, int dataSize) {
        Declaration found = symbol.declaration();
        if (declaration.kind() == SymbolKind.UNKNOWN) {
            return true;
        }
        // A variable with no stated type agrees with any, so long as it has the room.
        boolean fits = found.kind() != SymbolKind.VARIABLE
                || symbol.offset() + declaration.type().size() <= dataSize;
        return declaration.kind() == found.kind() && Types.same(declaration.type(), found.type()) && fits;
    }
}
