package pp10.object.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pp10.object.Declaration;
import pp10.object.SymbolKind;
import pp10.object.type.NamedType;
import pp10.object.type.Type;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Names;

/** Reads the types and declarations of one unit. They are written as in the language, with {@code ?} for unknown. */
public final class TypeReader {
    private static final int MAX_DEPTH = 1100;

    private static final Map<String, Type> BASIC = Map.of(
            "integer",
            Type.Basic.INTEGER,
            "real",
            Type.Basic.REAL,
            "boolean",
            Type.Basic.BOOLEAN,
            "char",
            Type.Basic.CHAR);

    private final Map<String, NamedType> byKey = new HashMap<>();
    private final List<NamedType> defined = new ArrayList<>();

    /** Names that a pointer has used ahead of their definition, with the error to give if that never comes. */
    private final Map<NamedType, DiagnosticException> awaited = new LinkedHashMap<>();

    /** {@code NAME = TYPE}. */
    void definition(Words words) throws DiagnosticException {
        String name = words.name();
        NamedType named = byKey.computeIfAbsent(Names.key(name), key -> new NamedType(name));
        if (named.isDefined() || BASIC.containsKey(Names.key(name))) {
            throw words.error(Message.of("format.twice", name));
        }
        words.expect("=");
        named.define(type(words, 0));
        defined.add(named);
        awaited.remove(named);
    }

    /** The named types, in the order of their definitions. */
    public List<NamedType> finish() throws DiagnosticException {
        if (!awaited.isEmpty()) {
            throw awaited.values().iterator().next();
        }
        return defined;
    }

    /** {@code var NAME [: TYPE] | procedure NAME HEADING | function NAME HEADING | NAME}. */
    Declaration declaration(Words words) throws DiagnosticException {
        SymbolKind kind = kind(words);
        String name = words.name();
        return new Declaration(name, kind, typeOf(kind, words));
    }

    /** Takes the keyword that opens a declaration, if there is one. */
    public static SymbolKind kind(Words words) {
        if (words.accept("var")) {
            return SymbolKind.VARIABLE;
        }
        if (words.accept("procedure")) {
            return SymbolKind.PROCEDURE;
        }
        return words.accept("function") ? SymbolKind.FUNCTION : SymbolKind.UNKNOWN;
    }

    /** What follows the name in a declaration. */
    public Type typeOf(SymbolKind kind, Words words) throws DiagnosticException {
        if (kind == SymbolKind.UNKNOWN) {
            return Type.Basic.UNKNOWN;
        }
        if (kind == SymbolKind.VARIABLE) {
            return words.accept(":") ? type(words) : Type.Basic.INTEGER;
        }
        if (kind == SymbolKind.PROCEDURE && words.accept(":")) {
            words.expect("?");
            return Type.Basic.UNKNOWN;
        }
        List<Type.Parameter> parameters = parameters(words);
        if (kind == SymbolKind.PROCEDURE) {
            return new Type.Routine(parameters, null);
        }
        words.expect(":");
        return new Type.Routine(parameters, type(words));
    }

    /** A whole type, which must fit in memory. */
    public Type type(Words words) throws DiagnosticException {
        Type type = type(words, 0);
        if (type.size() > Type.MAX_CELLS) {
            throw words.error(Message.of("format.type-too-large", Type.MAX_CELLS));
        }
        return type;
    }

    /** {@code [ ( [var] NAMES : TYPE { ; [var] NAMES : TYPE } ) ]}. */
    private List<Type.Parameter> parameters(Words words) throws DiagnosticException {
        List<Type.Parameter> parameters = new ArrayList<>();
        if (!words.accept("(") || words.accept(")")) {
            return parameters;
        }
        do {
            boolean byReference = words.accept("var");
            List<String> names = names(words);
            Type type = type(words);
            names.forEach(name -> parameters.add(new Type.Parameter(name, byReference, type)));
        } while (words.accept(";"));
        words.expect(")");
        return parameters;
    }

    /** {@code ? | NAME | ^ TYPE | array [ LOW .. HIGH ] of TYPE | record FIELDS end}. */
    private Type type(Words words, int depth) throws DiagnosticException {
        if (depth > MAX_DEPTH) {
            throw words.error(Message.of("format.too-deep"));
        }
        if (words.accept("?")) {
            return Type.Basic.UNKNOWN;
        }
        boolean isPointer = words.accept("^");
        Type type;
        if (words.accept("array")) {
            type = array(words, depth);
        } else if (words.accept("record")) {
            type = fields(words, depth);
        } else {
            type = isPointer && !words.atName() ? type(words, depth + 1) : named(words, isPointer);
        }
        return isPointer ? new Type.Pointer(type) : type;
    }

    private Type named(Words words, boolean mayComeLater) throws DiagnosticException {
        String name = words.name();
        Type basic = BASIC.get(Names.key(name));
        if (basic != null) {
            return basic;
        }
        NamedType named = byKey.computeIfAbsent(Names.key(name), key -> new NamedType(name));
        if (!named.isDefined()) {
            DiagnosticException unknown = words.error(Message.of("format.unknown-type", name));
            if (!mayComeLater) {
                throw unknown;
            }
            awaited.putIfAbsent(named, unknown);
        }
        return named;
    }

    private Type array(Words words, int depth) throws DiagnosticException {
        words.expect("[");
        long low = words.number();
        words.expect("..");
        long high = words.number();
        if (low > high) {
            throw words.error(Message.of("format.empty-array", low, high));
        }
        words.expect("]");
        words.expect("of");
        return new Type.Array(low, high, type(words, depth + 1));
    }

    private Type fields(Words words, int depth) throws DiagnosticException {
        Map<String, Type> fields = new LinkedHashMap<>();
        while (!words.accept("end")) {
            List<String> names = names(words);
            Type type = type(words, depth + 1);
            for (String name : names) {
                if (fields.put(name, type) != null) {
                    throw words.error(Message.of("format.twice", name));
                }
            }
            words.accept(";");
        }
        return new Type.Rec(fields);
    }

    /** {@code NAME { , NAME } :}. */
    private static List<String> names(Words words) throws DiagnosticException {
        List<String> names = new ArrayList<>();
        do {
            names.add(words.name());
        } while (words.accept(","));
        words.expect(":");
        return names;
    }
}
