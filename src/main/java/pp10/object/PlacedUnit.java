package pp10.object;

/** A unit with the bases that the linker gave it. */
public record PlacedUnit(UnitInfo info, int codeBase, int dataBase) {
    public int base(Segment segment) {
        return segment == Segment.CODE ? codeBase : dataBase;
    }

    public int address(Symbol symbol) {
        return base(symbol.segment()) + symbol.offset();
    }

    /** The source line of the instruction at a linked address, or 0 if it is unknown. */
    public int lineAt(int address) {
        return info.debug().lineOf(address - codeBase);
    }
}
