package pp10.analysis;

import java.util.Objects;
import pp10.compiler.check.Definition;
import pp10.object.Declaration;
import pp10.object.type.NamedType;
import pp10.object.type.Type;
import pp10.object.type.TypePrinter;

/** Writes names with their types, as a source would. */
final class Signatures {
    private Signatures() {}

    /** As it is declared: {@code const max = 10}, {@code function f(n: integer): real}. */
    static String of(Definition name) {
        if (name.isPredeclared() && name.constant() == null) {
            return name.name();
        }
        Type type = name.type();
        return switch (name.kind()) {
            case CONSTANT -> "const " + name.name() + " = " + Objects.toString(name.constant(), "?");
            case TYPE ->
                "type " + name.name() + " = "
                        + (type instanceof NamedType named && named.isDefined() ? named.definition() : type);
            case FIELD, PARAMETER -> (name.isByReference() ? "var " : "") + name.name() + ": " + type;
            default -> name.declaration().toString();
        };
    }

    /** As an import line should have it: the name alone, as in the course, where that says it all. */
    static String importOf(Declaration offer) {
        Type type = offer.type().resolved();
        boolean isPlain = type == Type.Basic.INTEGER
                || type == Type.Basic.UNKNOWN
                || (type instanceof Type.Routine routine && routine.parameters().isEmpty() && routine.result() == null);
        return isPlain ? offer.name() : typedImportOf(offer);
    }

    static String typedImportOf(Declaration offer) {
        return offer.text(TypePrinter.spelledOut(offer.type()).text());
    }
}
