package pp10.object;

/** An instruction with a hole, which the linker fills with the address of an imported name. */
public record Fixup(String module, String name, int instruction) {}
