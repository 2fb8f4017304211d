package pp10.scene.link;

/** The four columns of the picture. */
public enum Part {
    OBJECTS,
    CODE,
    DATA,
    SYMBOLS;

    /** The code segment's first block is what the linker adds, so there a unit's block is one past its index. */
    public int blockOf(int unit) {
        return this == CODE ? unit + 1 : unit;
    }
}
