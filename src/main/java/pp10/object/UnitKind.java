package pp10.object;

import pp10.source.Message;

/** A program has a body, where the run starts. A module has none. */
public enum UnitKind {
    PROGRAM,
    MODULE;

    public Message label() {
        return this == PROGRAM ? Message.of("object.unit.program") : Message.of("object.unit.module");
    }
}
