package pp10.source;

/** A stretch of a source text, in chars: from {@code start} up to, but not including, {@code end}. */
public record Span(int start, int end) {
    /** From the start of this span to the end of a later one. */
    public Span to(Span last) {
        return new Span(start, last.end);
    }

    /** Whether a caret at this offset is in the span, or at either edge. */
    public boolean touches(int offset) {
        return start <= offset && offset <= end;
    }
}
