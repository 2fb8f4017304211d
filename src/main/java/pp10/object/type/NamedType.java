package pp10.object.type;

import org.jspecify.annotations.Nullable;

/**
 * A type known by its name, which is unique in its unit. It is made first and defined later, because a pointer may
 * name a type before that type is complete. Until then it stands for the unknown type.
 */
public final class NamedType implements Type {
    private final String name;
    private Type definition = Basic.UNKNOWN;
    private Type resolved = Basic.UNKNOWN;
    private int size = 1;
    private boolean defined;

    public NamedType(String name) {
        this.name = name;
    }

    /** Gives the name its meaning, once. Outside pointers, {@code type} may use only names that are defined. */
    public void define(Type type) {
        if (defined) {
            throw new IllegalStateException(name + " is already defined");
        }
        definition = type;
        // Worked out now, so that a long chain of names is never walked again.
        resolved = type.resolved();
        size = type.size();
        defined = true;
    }

    public boolean isDefined() {
        return defined;
    }

    public String name() {
        return name;
    }

    /** What follows the {@code =} in its declaration. */
    public Type definition() {
        return definition;
    }

    @Override
    public Type resolved() {
        return resolved;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NamedType that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
