package pp10.compiler.check;

import java.util.List;
import pp10.source.Span;

/** A checked procedure or function. Its {@code span} runs from its {@code begin} to its {@code end}. */
public record Routine(Definition definition, Frame frame, List<Routine> nested, Action body, Span span) {}
