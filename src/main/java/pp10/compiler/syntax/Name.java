package pp10.compiler.syntax;

import pp10.source.Span;

/** A name as it is written, with its {@link Names#key}. Both are empty where a name is missing. */
public record Name(String text, String key, Span span) implements Expr {
    public boolean isMissing() {
        return text.isEmpty();
    }
}
