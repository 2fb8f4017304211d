package pp10.linker;

import pp10.object.Symbol;

/** A symbol with its final address. {@code unit} is the index, in link order, of the unit that defines it. */
public record GlobalSymbol(int unit, String module, Symbol symbol, int base) {
    public int address() {
        return base + symbol.offset();
    }

    public String qualifiedName() {
        return module + "." + symbol.name();
    }
}
