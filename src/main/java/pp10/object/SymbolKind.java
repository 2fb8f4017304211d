package pp10.object;

import pp10.source.Message;

/** What a name stands for. */
public enum SymbolKind {
    VARIABLE,
    PROCEDURE,
    FUNCTION,
    /** Of a bare import that is never used. */
    UNKNOWN;

    public Segment segment() {
        return this == VARIABLE ? Segment.DATA : Segment.CODE;
    }

    /** With its article: "a variable". */
    public Message label() {
        return switch (this) {
            case VARIABLE -> Message.of("object.kind.variable");
            case PROCEDURE -> Message.of("object.kind.procedure");
            case FUNCTION -> Message.of("object.kind.function");
            case UNKNOWN -> Message.of("object.kind.unknown");
        };
    }
}
