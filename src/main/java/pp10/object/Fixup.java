package pp10.object;

import pp10.source.Names;

/** An instruction with a hole, which the linker fills with the address of an imported name. */
public record Fixup(String module, String name, int instruction) {
    /** Equal to the key of its import. */
    public String key() {
        return Names.key(module, name);
    }
}
