package pp10.analysis;

import pp10.source.Place;
import pp10.source.SourceText;
import pp10.source.Span;

/** A stretch of one source, as it was when it was looked at. */
public record Occurrence(SourceText source, Span span) {
    public Place place() {
        return source.place(span);
    }

    public Replacement replacedBy(String text) {
        return new Replacement(this, text);
    }
}
