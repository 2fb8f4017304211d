package pp10.debugger.memory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import pp10.object.Scope;
import pp10.object.type.Type;
import pp10.pcode.FrameLayout;
import pp10.source.Message;

/** A named stretch of a block: a variable, or one of the cells that the calling convention adds to a frame. */
public record Part(Role role, String name, Type type, int offset) {
    /** What a part is for. */
    public enum Role {
        VARIABLE,
        RESULT,
        /** A {@code var} parameter: one cell, with the address of the argument. */
        REFERENCE,
        STATIC_LINK,
        RETURN_ADDRESS,
        SAVED_FP
    }

    static final Part RETURN = control(Role.RETURN_ADDRESS, FrameLayout.RETURN_ADDRESS);
    static final Part SAVED_FP = control(Role.SAVED_FP, FrameLayout.SAVED_FP);

    /** The parts of a scope's frame from the bottom up, at their offsets from FP. */
    static List<Part> ofFrame(Scope scope) {
        List<Part> parts = new ArrayList<>();
        for (Scope.Slot slot : scope.slots()) {
            parts.add(
                    switch (slot.role()) {
                        case RESULT -> new Part(Role.RESULT, slot.name(), slot.type(), slot.offset());
                        case REFERENCE -> new Part(Role.REFERENCE, slot.name(), Type.Basic.UNKNOWN, slot.offset());
                        case VALUE, LOCAL -> new Part(Role.VARIABLE, slot.name(), slot.type(), slot.offset());
                    });
        }
        if (scope.hasStaticLink()) {
            parts.add(control(Role.STATIC_LINK, FrameLayout.STATIC_LINK));
        }
        if (scope.kind() != Scope.Kind.BLOCK) {
            parts.add(RETURN);
        }
        if (scope.kind() != Scope.Kind.SIMPLE) {
            parts.add(SAVED_FP);
        }
        parts.sort(Comparator.comparingInt(Part::offset));
        return parts;
    }

    public Message label() {
        return switch (role) {
            case VARIABLE -> Values.plain(name);
            case RESULT -> Message.of("debug.part.result");
            case REFERENCE -> Values.plain("var " + name);
            case STATIC_LINK -> Message.of("debug.part.static-link");
            case RETURN_ADDRESS -> Message.of("debug.part.return");
            case SAVED_FP -> Message.of("debug.part.saved-fp");
        };
    }

    int end() {
        return offset + type.size();
    }

    private static Part control(Role role, int offset) {
        return new Part(role, "", Type.Basic.UNKNOWN, offset);
    }
}
