package pp10.object.type;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pp10.source.Names;

/**
 * The type of a variable or a routine. {@code equals} compares types as they are written; whether two are the same to
 * the language is for {@link Types#same}. Each prints as it would be written in a source.
 */
public sealed interface Type permits Type.Basic, Type.Array, Type.Rec, Type.Pointer, Type.Routine, NamedType {
    /** The most cells that the globals of a program, and so any one value, may take. */
    int MAX_CELLS = 1 << 26;

    /** The cells that a value takes. Any size beyond {@link #MAX_CELLS} is given as one more than that. */
    default int size() {
        return 1;
    }

    /** The type itself, or what its name stands for. */
    default Type resolved() {
        return this;
    }

    /** Whether it is neither an array nor a record. */
    default boolean isScalar() {
        return !(resolved() instanceof Array || resolved() instanceof Rec);
    }

    /** The types that have no parts. */
    enum Basic implements Type {
        INTEGER("integer"),
        REAL("real"),
        BOOLEAN("boolean"),
        CHAR("char"),
        /** Only {@code nil} has this type, so it is never in an object. */
        NIL("nil"),
        /** Only a string constant has this type, so it is never in an object. */
        STRING("string"),
        /** Of a name with no stated type, or of an expression that is already in error. It agrees with any type. */
        UNKNOWN("?");

        private final String text;

        Basic(String text) {
            this.text = text;
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** One dimension of an array; more dimensions are arrays of arrays. {@code low} is at most {@code high}. */
    record Array(long low, long high, Type element) implements Type {
        @Override
        public int size() {
            // In doubles, so that absurd bounds cannot wrap round to a small size.
            double length = high - low < 0 ? Double.MAX_VALUE : high - low + 1.0;
            return (int) Math.min(length * element.size(), MAX_CELLS + 1);
        }

        @Override
        public String toString() {
            return TypePrinter.asWritten(this);
        }
    }

    /** A field of a record, {@code offset} cells from its start. */
    record Field(String name, Type type, int offset) {}

    /** A record. It takes at least one cell, so that every variable has an address of its own. */
    final class Rec implements Type {
        private final List<Field> fields = new ArrayList<>();
        private final Map<String, Field> byKey = new HashMap<>();
        private final int size;

        /** Lays the fields end to end, in the order of the map. */
        public Rec(Map<String, Type> fieldTypes) {
            int offset = 0;
            for (Map.Entry<String, Type> entry : fieldTypes.entrySet()) {
                Field field = new Field(entry.getKey(), entry.getValue(), offset);
                fields.add(field);
                byKey.put(Names.key(field.name()), field);
                offset = Math.min(offset + field.type().size(), MAX_CELLS + 1);
            }
            size = Math.max(1, offset);
        }

        public List<Field> fields() {
            return Collections.unmodifiableList(fields);
        }

        public Optional<Field> field(String name) {
            return Optional.ofNullable(byKey.get(Names.key(name)));
        }

        /** The field that holds a cell. The record must have at least one. */
        public Field fieldAt(long offset) {
            int index = fields.size() - 1;
            while (index > 0 && fields.get(index).offset() > offset) {
                index--;
            }
            return fields.get(index);
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Rec that && fields.equals(that.fields);
        }

        @Override
        public int hashCode() {
            return fields.hashCode();
        }

        @Override
        public String toString() {
            return TypePrinter.asWritten(this);
        }
    }

    /** A pointer. Only through one can a type contain itself. */
    record Pointer(Type target) implements Type {
        @Override
        public String toString() {
            return TypePrinter.asWritten(this);
        }
    }

    /** A parameter of a routine: a {@code var} one if {@code byReference}. */
    record Parameter(String name, boolean byReference, Type type) {
        /** The cells that the caller pushes for it. */
        public int size() {
            return byReference ? 1 : type.size();
        }
    }

    /** The parameters of a routine and, for a function, its result. */
    record Routine(List<Parameter> parameters, @Nullable Type result) implements Type {
        public Routine {
            parameters = List.copyOf(parameters);
        }

        @Override
        public String toString() {
            return TypePrinter.asWritten(this);
        }
    }
}
