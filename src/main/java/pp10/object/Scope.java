package pp10.object;

import java.util.List;
import pp10.object.type.Type;

/**
 * Debug data for a routine or a sub-block: its code, and the names in its frame.
 *
 * @param name the routine's name; for a sub-block, that of the routine or program around it
 * @param code a routine's own instructions, without those of the routines nested in it; a sub-block's run from its
 *     {@code ENT} to its {@code LEV}, inside those of its parent
 * @param parent the index in the unit's scopes of the one around it in the source, which comes earlier; or {@link #TOP}
 */
public record Scope(Kind kind, String name, CodeRange code, int parent, List<Slot> slots) {
    public static final int TOP = -1;

    /** A simple procedure has no frame, only a return address. A sub-block has a frame, but no return address. */
    public enum Kind {
        SIMPLE,
        PROCEDURE,
        FUNCTION,
        BLOCK
    }

    /** A {@code REFERENCE} is a {@code var} parameter: one cell, with the address of a value of the slot's type. */
    public enum Role {
        RESULT,
        VALUE,
        REFERENCE,
        LOCAL
    }

    /** A name in a frame, whose first cell is at FP + {@code offset}. */
    public record Slot(Role role, String name, Type type, int offset) {
        public int size() {
            return role == Role.REFERENCE ? 1 : type.size();
        }
    }

    public Scope {
        slots = List.copyOf(slots);
    }

    public boolean hasStaticLink() {
        return kind != Kind.BLOCK && parent != TOP;
    }
}
