package pp10.object;

import java.util.Optional;
import pp10.pcode.Opcode;
import pp10.source.Message;

/** The two address spaces. */
public enum Segment {
    CODE,
    DATA;

    /** The space that an instruction's operand is an address in, if it is an address. */
    public static Optional<Segment> addressedBy(Opcode opcode) {
        return switch (opcode.operandKind()) {
            case CODE_ADDRESS -> Optional.of(CODE);
            case DATA_ADDRESS -> Optional.of(DATA);
            default -> Optional.empty();
        };
    }

    public Message label() {
        return this == CODE ? Message.of("object.segment.code") : Message.of("object.segment.data");
    }
}
