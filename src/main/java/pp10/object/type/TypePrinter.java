package pp10.object.type;

import java.util.ArrayList;
import java.util.List;

/** Writes types in the syntax of the language. */
public final class TypePrinter {
    /** Spelling names out can double a text at each level, so past this length they are kept. */
    private static final int SPELL_OUT_LIMIT = 300;

    private static final int MAX_DEFINITIONS = 8;

    private final StringBuilder out = new StringBuilder();
    private final List<NamedType> namesKept = new ArrayList<>();
    private final int spellOutLimit;

    /**
     * A type as another unit would have to write it.
     *
     * @param text the type, with names replaced by what they stand for where that can be done
     * @param definitions a line {@code name = type} for the names that remain, as those in a recursive type do
     */
    public record SpelledOut(String text, List<String> definitions) {}

    private TypePrinter(int spellOutLimit) {
        this.spellOutLimit = spellOutLimit;
    }

    public static String asWritten(Type type) {
        TypePrinter printer = new TypePrinter(0);
        printer.print(type);
        return printer.out.toString();
    }

    public static SpelledOut spelledOut(Type type) {
        TypePrinter printer = new TypePrinter(SPELL_OUT_LIMIT);
        String text = printer.take(type);
        List<String> definitions = new ArrayList<>();
        for (int i = 0; i < printer.namesKept.size(); i++) {
            NamedType named = printer.namesKept.get(i);
            definitions.add(named.name() + " = " + printer.take(named.resolved()));
        }
        return new SpelledOut(text, List.copyOf(definitions));
    }

    private String take(Type type) {
        out.setLength(0);
        print(type);
        return out.toString();
    }

    private void print(Type type) {
        if (type instanceof NamedType named) {
            printName(named, out.length() < spellOutLimit);
        } else if (type instanceof Type.Array array) {
            out.append("array[")
                    .append(array.low())
                    .append("..")
                    .append(array.high())
                    .append("] of ");
            print(array.element());
        } else if (type instanceof Type.Pointer pointer) {
            printPointer(pointer.target());
        } else if (type instanceof Type.Rec rec) {
            printFields(rec.fields());
        } else if (type instanceof Type.Routine routine) {
            printHeading(routine);
        } else {
            out.append(type);
        }
    }

    private void printName(NamedType named, boolean spellOut) {
        if (spellOut) {
            print(named.resolved());
            return;
        }
        out.append(named.name());
        if (namesKept.size() < MAX_DEFINITIONS && !namesKept.contains(named)) {
            namesKept.add(named);
        }
    }

    private void printPointer(Type target) {
        out.append('^');
        if (target instanceof NamedType named) {
            printName(named, spellOutLimit > 0 && named.resolved() instanceof Type.Basic);
        } else {
            print(target);
        }
    }

    private void printFields(List<Type.Field> fields) {
        out.append("record");
        for (int i = 0; i < fields.size(); i++) {
            Type.Field field = fields.get(i);
            out.append(' ').append(field.name());
            boolean isLast = i + 1 == fields.size();
            // A group shares its type, as in the source; or else nested groups would double the text at each level.
            if (!isLast && fields.get(i + 1).type() == field.type()) {
                out.append(',');
            } else {
                out.append(": ");
                print(field.type());
                out.append(isLast ? "" : ";");
            }
        }
        out.append(" end");
    }

    private void printHeading(Type.Routine routine) {
        String separator = "(";
        for (Type.Parameter parameter : routine.parameters()) {
            out.append(separator)
                    .append(parameter.byReference() ? "var " : "")
                    .append(parameter.name())
                    .append(": ");
            print(parameter.type());
            separator = "; ";
        }
        out.append(routine.parameters().isEmpty() ? "" : ")");
        Type result = routine.result();
        if (result != null) {
            out.append(": ");
            print(result);
        }
    }
}
