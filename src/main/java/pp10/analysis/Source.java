package pp10.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import pp10.compiler.Compilation;
import pp10.compiler.NameIndex;
import pp10.compiler.check.Definition;
import pp10.compiler.check.Reference;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.compiler.syntax.Unit;
import pp10.object.UnitHeader;
import pp10.project.BuiltFile;
import pp10.source.Names;
import pp10.source.SourceText;
import pp10.source.Span;

/** One compiled source, sound or broken, with the questions that are asked of it. */
public record Source(Compilation compilation) {
    public static Optional<Source> of(BuiltFile file) {
        return Optional.ofNullable(file.compilation()).map(Source::new);
    }

    public SourceText text() {
        return compilation.source();
    }

    public NameIndex index() {
        return compilation.index();
    }

    /** The name in its header; empty if there is none. */
    public String unit() {
        UnitHeader header = compilation.header();
        return header == null ? "" : header.name();
    }

    public Occurrence at(Span span) {
        return new Occurrence(text(), span);
    }

    /** The variables and routines that it defines at its top level: all that it could export. */
    public List<Definition> symbols() {
        return index().definitions().stream()
                .filter(name -> name.module() == null && isShareable(name))
                .toList();
    }

    /** What stands here for a top-level name of some unit: its definition if the unit is this one, or else its import. */
    public Optional<Definition> nameFor(String unit, String name) {
        String key = Names.key(name);
        return index().definitions().stream()
                .filter(found -> found.key().equals(key) && isShareable(found) && Names.same(ownerOf(found), unit))
                .findFirst();
    }

    /** The unit that defines a name of this file. */
    public String ownerOf(Definition name) {
        return Objects.requireNonNullElse(name.module(), unit());
    }

    /** Whether it is a variable or a routine of the top level, or an import. */
    public static boolean isShareable(Definition name) {
        return name.module() != null || (name.isTopLevel() && (name.isVariable() || name.isRoutine()));
    }

    /** Its declaration and its uses, in the order of the text. */
    public List<Span> spansOf(Definition name) {
        return Stream.concat(
                        Stream.of(name.span()),
                        index().referencesTo(name).stream().map(Reference::span))
                .filter(span -> span.end() > 0)
                .distinct()
                .sorted(Comparator.comparingInt(Span::start))
                .toList();
    }

    /** Where its header names it. */
    Optional<Span> unitName() {
        return tokens(text().text(), index().header().end()).stream()
                .filter(token -> token.kind() != TokenKind.COMMENT)
                .skip(1)
                .limit(unit().isEmpty() ? 0 : 1)
                .map(Token::span)
                .findFirst();
    }

    Stream<Unit.ImportLine> importsFrom(String module) {
        return index().imports().stream()
                .filter(line -> Names.same(line.module().text(), module));
    }

    /** The tokens of a text that start before an offset. */
    static List<Token> tokens(String text, int end) {
        List<Token> tokens = new ArrayList<>();
        Lexer lexer = new Lexer(text);
        for (Token token = lexer.next();
                token.kind() != TokenKind.END_OF_TEXT && token.start() < end;
                token = lexer.next()) {
            tokens.add(token);
        }
        return tokens;
    }
}
