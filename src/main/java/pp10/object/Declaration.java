package pp10.object;

import pp10.object.type.Type;

/** A name with its kind and type: what an export offers, and what an import expects. */
public record Declaration(String name, SymbolKind kind, Type type) {
    /** As it would be written in an {@code import} line, given the text of its type. */
    public String text(String typeText) {
        boolean isHeading = type instanceof Type.Routine;
        String rest = name + (isHeading ? typeText : ": " + typeText);
        return switch (kind) {
            case VARIABLE -> "var " + rest;
            case PROCEDURE -> "procedure " + rest;
            case FUNCTION -> "function " + rest;
            case UNKNOWN -> name;
        };
    }

    @Override
    public String toString() {
        return text(type.toString());
    }
}
