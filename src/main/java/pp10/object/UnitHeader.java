package pp10.object;

/** What the first line of a unit says. The name is empty if it is missing. */
public record UnitHeader(UnitKind kind, String name) {}
