package pp10.compiler.syntax;

import org.jspecify.annotations.Nullable;
import pp10.source.Span;

/** {@code low..high}: an array's bounds, or a case label, which may be one value alone. */
public record Range(Expr low, @Nullable Expr high) {
    public Span span() {
        return high == null ? low.span() : low.span().to(high.span());
    }
}
