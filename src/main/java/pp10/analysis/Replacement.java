package pp10.analysis;

/** One edit: the text {@code at} a place, which may be empty, gives way to another. */
public record Replacement(Occurrence at, String text) {}
