package pp10.compiler.check;

import java.util.List;
import pp10.compiler.syntax.Unit;
import pp10.object.type.NamedType;

/**
 * A checked file.
 *
 * @param definitions every name that it declares or imports
 * @param types each after those that it uses outside a pointer
 * @param routines those of the top level, in the order of their bodies
 */
public record CheckedUnit(
        Unit syntax,
        List<Definition> predeclared,
        List<Definition> definitions,
        List<Reference> references,
        List<NamedType> types,
        int dataSize,
        List<Routine> routines,
        Action body) {}
