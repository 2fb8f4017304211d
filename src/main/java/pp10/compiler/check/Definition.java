package pp10.compiler.check;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pp10.compiler.syntax.Name;
import pp10.object.Declaration;
import pp10.object.SymbolKind;
import pp10.object.type.Type;
import pp10.source.Message;
import pp10.source.Span;

/** What a name stands for. Only the checker changes one, and not after it has finished. */
public final class Definition {
    /** The sorts of name. A bare import is {@code UNKNOWN} until it is used. */
    public enum Kind {
        CONSTANT,
        TYPE,
        VARIABLE,
        PARAMETER,
        FIELD,
        PROCEDURE,
        FUNCTION,
        UNKNOWN;

        SymbolKind symbolKind() {
            return switch (this) {
                case VARIABLE, PARAMETER -> SymbolKind.VARIABLE;
                case PROCEDURE -> SymbolKind.PROCEDURE;
                case FUNCTION -> SymbolKind.FUNCTION;
                case CONSTANT, TYPE, FIELD, UNKNOWN -> SymbolKind.UNKNOWN;
            };
        }
    }

    private final Name name;
    Kind kind;
    Type type;
    Span visible;
    Value.@Nullable Constant constant;

    /** The integer {@code /} that cut a fraction off this constant. */
    @Nullable
    Slash slash;

    @Nullable
    Builtin builtin;

    @Nullable
    Name module;

    /** Whether it is an import that does not state its type. */
    boolean isBare;

    /** Whether it is a typed import whose type has not been read yet, since that may use any declaration. */
    boolean awaitsType;

    boolean exported;

    /** The frame of the routine or sub-block that declares it; none at the top level. */
    @Nullable
    Frame frame;

    int offset;
    boolean byReference;
    boolean used;

    /** Whether its declaration is in error, so that any use of it must be let pass. */
    boolean broken;

    /** Where the {@code for} loop starts that it is the counter of, while that loop is being checked. */
    @Nullable
    Span loop;

    Definition(Name name, Kind kind, Type type, Span visible) {
        this.name = name;
        this.kind = kind;
        this.type = type;
        this.visible = visible;
    }

    /** As it is spelled in its declaration. */
    public String name() {
        return name.text();
    }

    public String key() {
        return name.key();
    }

    public Kind kind() {
        return kind;
    }

    /** A routine's is a {@link Type.Routine}, except for a predeclared one, whose type is unknown. */
    public Type type() {
        return type;
    }

    /** Where the name stands in its declaration. It is empty for a predeclared name. */
    public Span span() {
        return name.span();
    }

    /** The stretch of text in which the name can be used. It is empty for a field. */
    public Span visible() {
        return visible;
    }

    /** A constant's value, which prints as it would be written. */
    public Value.@Nullable Constant constant() {
        return constant;
    }

    /** The module that it is imported from. */
    public @Nullable String module() {
        return module == null ? null : module.text();
    }

    public boolean isExported() {
        return exported;
    }

    public boolean isPredeclared() {
        return name.span().end() == 0;
    }

    /** Whether the unit declares or imports it outside any routine. */
    public boolean isTopLevel() {
        return frame == null && kind != Kind.FIELD && !isPredeclared();
    }

    public boolean isVariable() {
        return kind == Kind.VARIABLE || kind == Kind.PARAMETER;
    }

    public boolean isRoutine() {
        return kind == Kind.PROCEDURE || kind == Kind.FUNCTION;
    }

    public @Nullable Frame frame() {
        return frame;
    }

    /** A variable's first cell: from FP if it has a frame, and else from the start of the unit's data. */
    public int offset() {
        return offset;
    }

    /** Whether it is a {@code var} parameter, whose cell holds an address. */
    public boolean isByReference() {
        return byReference;
    }

    /** As an object would record it. */
    public Declaration declaration() {
        return new Declaration(name(), kind.symbolKind(), type);
    }

    /** For messages: "a constant". */
    Message label() {
        return Message.of("check.kind." + kind.name().toLowerCase(Locale.ROOT));
    }

    @Override
    public String toString() {
        return name();
    }
}
