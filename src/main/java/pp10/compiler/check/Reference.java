package pp10.compiler.check;

import pp10.source.Span;

/** One use of a name. */
public record Reference(Span span, Definition definition) {}
