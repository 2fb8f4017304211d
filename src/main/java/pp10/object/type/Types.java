package pp10.object.type;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pp10.source.Names;

/** Walks the structure of types. In comparing two, the names of types and of parameters do not count. */
public final class Types {
    private record Pair(Type left, Type right) {}

    private final Deque<Pair> pending = new ArrayDeque<>();

    /** Pairs already met are taken as equal, which is what ends the comparison of two recursive types. */
    private final IdentityHashMap<Type, Set<Type>> met = new IdentityHashMap<>(4);

    private Types() {}

    public static boolean same(Type left, Type right) {
        return left.resolved() == right.resolved() || new Types().compare(left, right);
    }

    /** The selectors that lead to one cell of a value, such as {@code [2].x}. Empty for a type with no parts. */
    public static String path(Type type, long offset) {
        StringBuilder path = new StringBuilder();
        Type part = type.resolved();
        while (true) {
            if (part instanceof Type.Array array) {
                int size = array.element().size();
                path.append('[').append(array.low() + offset / size).append(']');
                offset %= size;
                part = array.element().resolved();
            } else if (part instanceof Type.Rec rec && !rec.fields().isEmpty()) {
                Type.Field field = rec.fieldAt(offset);
                path.append('.').append(field.name());
                offset -= field.offset();
                part = field.type().resolved();
            } else {
                return path.toString();
            }
        }
    }

    /** Every named type that these types use, directly or not. */
    public static Set<NamedType> namesIn(List<Type> types) {
        return reachedFrom(types).stream()
                .filter(NamedType.class::isInstance)
                .map(NamedType.class::cast)
                .collect(Collectors.toSet());
    }

    /** These types, and all that they are made of. */
    public static Set<Type> reachedFrom(List<Type> types) {
        Set<Type> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Type> pending = new ArrayDeque<>(types);
        while (!pending.isEmpty()) {
            Type type = pending.pop();
            if (seen.add(type)) {
                pending.addAll(partsOf(type));
            }
        }
        return seen;
    }

    /** The types that one is made of, one level down. */
    private static List<Type> partsOf(Type type) {
        if (type instanceof NamedType named) {
            return List.of(named.definition());
        }
        if (type instanceof Type.Array array) {
            return List.of(array.element());
        }
        if (type instanceof Type.Rec rec) {
            return rec.fields().stream().map(Type.Field::type).toList();
        }
        if (type instanceof Type.Routine routine) {
            return Stream.concat(
                            routine.parameters().stream().map(Type.Parameter::type),
                            Stream.ofNullable(routine.result()))
                    .toList();
        }
        return type instanceof Type.Pointer pointer ? List.of(pointer.target()) : List.of();
    }

    private boolean compare(Type left, Type right) {
        require(left, right);
        while (!pending.isEmpty()) {
            Pair pair = pending.pop();
            if (!agreeAtTop(pair.left(), pair.right())) {
                return false;
            }
        }
        return true;
    }

    private void require(Type left, Type right) {
        Type a = left.resolved();
        Type b = right.resolved();
        if (a != b
                && met.computeIfAbsent(a, key -> Collections.newSetFromMap(new IdentityHashMap<>(2)))
                        .add(b)) {
            pending.push(new Pair(a, b));
        }
    }

    /** Compares the outermost layer, and leaves the parts for later. */
    private boolean agreeAtTop(Type left, Type right) {
        if (left instanceof Type.Array a && right instanceof Type.Array b) {
            require(a.element(), b.element());
            return a.low() == b.low() && a.high() == b.high();
        }
        if (left instanceof Type.Pointer a && right instanceof Type.Pointer b) {
            require(a.target(), b.target());
            return true;
        }
        if (left instanceof Type.Rec a && right instanceof Type.Rec b) {
            return fieldsAgree(a.fields(), b.fields());
        }
        if (left instanceof Type.Routine a && right instanceof Type.Routine b) {
            return parametersAgree(a.parameters(), b.parameters()) && resultsAgree(a.result(), b.result());
        }
        return left == Type.Basic.UNKNOWN || right == Type.Basic.UNKNOWN;
    }

    private boolean fieldsAgree(List<Type.Field> left, List<Type.Field> right) {
        boolean agree = left.size() == right.size();
        for (int i = 0; agree && i < left.size(); i++) {
            require(left.get(i).type(), right.get(i).type());
            agree = Names.same(left.get(i).name(), right.get(i).name());
        }
        return agree;
    }

    private boolean parametersAgree(List<Type.Parameter> left, List<Type.Parameter> right) {
        boolean agree = left.size() == right.size();
        for (int i = 0; agree && i < left.size(); i++) {
            require(left.get(i).type(), right.get(i).type());
            agree = left.get(i).byReference() == right.get(i).byReference();
        }
        return agree;
    }

    private boolean resultsAgree(@Nullable Type left, @Nullable Type right) {
        if (left == null || right == null) {
            return left == null && right == null;
        }
        require(left, right);
        return true;
    }
}
