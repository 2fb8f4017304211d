package pp10.analysis;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pp10.compiler.check.Definition;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.object.type.Type;
import pp10.project.BuiltFile;
import pp10.source.Names;

/**
 * Finds what could be typed at the caret. The words before the caret are read from the text as it is now, and names come
 * from the last build, so that completion needs no build of its own.
 */
public final class Completer {
    private static final Set<TokenKind> DECLARING = Set.of(
            TokenKind.VAR, TokenKind.CONST, TokenKind.TYPE, TokenKind.PROCEDURE, TokenKind.FUNCTION, TokenKind.PROGRAM);

    private final ProjectNames names;
    private final Source source;
    private final List<Token> before;
    private final int builtOffset;

    private Completer(ProjectNames names, Source source, List<Token> before, int builtOffset) {
        this.names = names;
        this.source = source;
        this.before = before;
        this.builtOffset = builtOffset;
    }

    /** All that could start at {@code start} in {@code text}, a later version of {@code source}; the likeliest first. */
    public static List<Suggestion> at(ProjectNames names, Source source, String text, int start) {
        List<Token> tokens = Source.tokens(text, start);
        if (!tokens.isEmpty() && tokens.get(tokens.size() - 1).end() > start) {
            // Inside a comment, a string or a number.
            return List.of();
        }
        List<Token> code = tokens.stream()
                .filter(token -> token.kind() != TokenKind.COMMENT)
                .toList();
        return new Completer(names, source, code, offsetIn(source.text().text(), text, start)).suggest();
    }

    /** Where an offset of a text was in an earlier version of it. */
    private static int offsetIn(String old, String text, int offset) {
        int head = 0;
        while (head < Math.min(old.length(), offset) && old.charAt(head) == text.charAt(head)) {
            head++;
        }
        int tail = text.length() - offset;
        return head < offset && text.regionMatches(offset, old, old.length() - tail, tail) ? old.length() - tail : head;
    }

    private List<Suggestion> suggest() {
        if (back(1).isWord("from") && back(2).isWord("import")) {
            return names.unitsFor(source).stream()
                    .map(unit -> new Suggestion(
                            unit, unit, names.fileOf(unit).map(BuiltFile::name).orElse("")))
                    .toList();
        }
        if (back(1).isWord("import")) {
            return List.of(new Suggestion("from", "from", ""));
        }
        int start = startOfPhrase();
        boolean isAfterKind = DECLARING.contains(back(1).kind());
        int separator = isAfterKind ? 2 : 1;
        boolean startsItem = back(separator).kind() == TokenKind.COMMA || start - separator == 3;
        if (back(start).isWord("import") && start - separator >= 3 && startsItem && depthIn(start) == 0) {
            return exportsOf(back(start - 2).value(), start, isAfterKind);
        }
        if (back(start).isWord("export") && back(start - 1).kind() == TokenKind.COLON) {
            return source.symbols().stream()
                    .filter(name -> !isListed(name.name(), start))
                    .map(Completer::suggestion)
                    .toList();
        }
        if (back(1).kind() == TokenKind.DOT) {
            return typeBefore(2).stream()
                    .flatMap(type -> type instanceof Type.Rec record ? record.fields().stream() : Stream.of())
                    .map(field -> new Suggestion(field.name(), field.name(), field.name() + ": " + field.type()))
                    .toList();
        }
        return isDeclaring() ? List.of() : namesAndKeywords();
    }

    private List<Suggestion> exportsOf(String module, int start, boolean isAfterKind) {
        return names.offersOf(module).stream()
                .filter(ProjectNames.Offer::isExported)
                .map(ProjectNames.Offer::declaration)
                .filter(offer -> !isListed(offer.name(), start - 3))
                .filter(offer -> !isAfterKind
                        || offer.toString().startsWith(back(1).kind().spelling()))
                .map(offer -> new Suggestion(
                        offer.name(),
                        isAfterKind
                                ? Signatures.typedImportOf(offer).replaceFirst("\\S+ ", "")
                                : Signatures.importOf(offer),
                        offer.toString()))
                .toList();
    }

    private List<Suggestion> namesAndKeywords() {
        Stream<String> keywords = Stream.concat(
                Stream.of(TokenKind.values()).filter(TokenKind::isKeyword).map(TokenKind::spelling),
                Lexer.CONTEXTUAL_KEYWORDS.stream().sorted());
        return Stream.concat(
                        source.index().visibleAt(builtOffset).stream().map(Completer::suggestion),
                        keywords.map(word -> new Suggestion(word, word, "")))
                .toList();
    }

    /** The type of the variable, element or field that ends so many tokens back. */
    private Optional<Type> typeBefore(int distance) {
        Token last = back(distance);
        Optional<Type> type = switch (last.kind()) {
            case CARET -> typeBefore(distance + 1).map(base -> base instanceof Type.Pointer to ? to.target() : null);
            case RIGHT_BRACKET -> elementBefore(distance);
            case NAME ->
                back(distance + 1).kind() == TokenKind.DOT
                        ? typeBefore(distance + 2)
                                .flatMap(base ->
                                        base instanceof Type.Rec record ? record.field(last.value()) : Optional.empty())
                                .map(Type.Field::type)
                        : source.index().visibleAt(builtOffset).stream()
                                .filter(name -> name.key().equals(last.value()))
                                .findFirst()
                                .map(Definition::type);
            default -> Optional.empty();
        };
        return type.map(Type::resolved);
    }

    private Optional<Type> elementBefore(int distance) {
        int indexes = 1;
        int depth = 0;
        int at = distance;
        do {
            depth -= nesting(back(at));
            indexes += depth == 1 && back(at).kind() == TokenKind.COMMA ? 1 : 0;
            at++;
        } while (depth > 0 && at <= before.size());
        Optional<Type> type = typeBefore(at);
        for (int i = 0; i < indexes; i++) {
            type = type.map(base -> base.resolved() instanceof Type.Array array ? array.element() : null);
        }
        return type;
    }

    /** Whether a new name is being made up, for which any suggestion would be in the way. */
    private boolean isDeclaring() {
        int at = 1;
        while (back(at).kind() == TokenKind.COMMA && back(at + 1).kind() == TokenKind.NAME) {
            at += 2;
        }
        return DECLARING.contains(back(at).kind()) || (before.size() == 1 && back(1).isWord("module"));
    }

    /** How far back the phrase starts: just after the last {@code ;} that is not inside a heading or a record. */
    private int startOfPhrase() {
        int depth = 0;
        int at = 1;
        for (; at <= before.size(); at++) {
            TokenKind kind = back(at).kind();
            depth += kind == TokenKind.END ? 1 : kind == TokenKind.RECORD ? -1 : -nesting(back(at));
            if ((kind == TokenKind.SEMICOLON && depth <= 0) || kind == TokenKind.BEGIN) {
                break;
            }
        }
        return at - 1;
    }

    private int depthIn(int start) {
        return IntStream.rangeClosed(1, start).map(at -> nesting(back(at))).sum();
    }

    private boolean isListed(String name, int start) {
        return IntStream.rangeClosed(1, start).anyMatch(at -> back(at).isWord(Names.key(name)));
    }

    /** The token so many before the caret; past either end, one that matches nothing. */
    private Token back(int distance) {
        return distance >= 1 && distance <= before.size()
                ? before.get(before.size() - distance)
                : new Token(TokenKind.END_OF_TEXT, 0, 0, "", null, false);
    }

    private static int nesting(Token token) {
        return switch (token.kind()) {
            case LEFT_PAREN, LEFT_BRACKET -> 1;
            case RIGHT_PAREN, RIGHT_BRACKET -> -1;
            default -> 0;
        };
    }

    private static Suggestion suggestion(Definition name) {
        return new Suggestion(name.name(), name.name(), name.isPredeclared() ? "" : Signatures.of(name));
    }
}
