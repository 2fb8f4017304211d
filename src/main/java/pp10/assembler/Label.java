package pp10.assembler;

import java.util.Optional;
import pp10.object.Segment;
import pp10.source.Message;
import pp10.source.Place;

/** An entry of the assembler's symbol table. An extern's name is {@code module.name}, and it has no value yet. */
public record Label(String name, Kind kind, long value, Place place) {
    /** What the name stands for. */
    public enum Kind {
        CODE,
        DATA,
        CONSTANT,
        EXTERN;

        public Message label() {
            return Message.of("assembly.kind." + name());
        }
    }

    Optional<Segment> segment() {
        return kind == Kind.CODE
                ? Optional.of(Segment.CODE)
                : kind == Kind.DATA ? Optional.of(Segment.DATA) : Optional.empty();
    }
}
