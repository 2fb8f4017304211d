package pp10.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.object.type.Type;
import pp10.source.Message;
import pp10.source.Place;
import pp10.source.Span;

/** Offers to declare a name that is assigned or read into, just before the body of the routine or program that does so. */
final class NewVariable {
    private static final List<String> SIMPLE = List.of("integer", "real", "boolean", "char");

    private static final Map<String, String> RESULTS = Map.of(
            "sqrt", "real", "odd", "boolean", "chr", "char", "ord", "integer", "trunc", "integer", "round", "integer");

    private NewVariable() {}

    /** One fix for each likely type, the likeliest first. */
    static List<QuickFix> fixes(Source source, Span name) {
        String text = source.text().text();
        Optional<Span> begin = SourceBlock.allIn(text).stream()
                .filter(block -> block.opening().end() <= name.start()
                        && name.end() <= block.closing().start())
                .map(SourceBlock::opening)
                .findFirst();
        if (begin.isEmpty()) {
            return List.of();
        }
        int at = begin.get().start();
        String before = text.substring(
                source.text().span(Place.ofLine("", source.text().lineAt(at))).start(), at);
        String separator = before.isBlank() ? "\n" + before : " ";
        return likelyTypes(source, name).stream()
                .map(type -> "var " + text.substring(name.start(), name.end()) + ": " + type + ";")
                .map(line -> QuickFix.of(
                        Message.of("assist.fix.declare", line),
                        List.of(source.at(new Span(at, at)).replacedBy(line + separator))))
                .toList();
    }

    private static List<String> likelyTypes(Source source, Span name) {
        Span line = source.text().span(Place.ofLine("", source.text().lineAt(name.start())));
        List<Token> statement = new ArrayList<>();
        for (Token token : Source.tokens(source.text().text(), line.end())) {
            if (token.kind().isBoundary() && token.start() > name.start()) {
                break;
            } else if (token.kind().isBoundary()) {
                statement.clear();
            } else if (token.kind() != TokenKind.COMMENT) {
                statement.add(token);
            }
        }
        List<Token> after =
                statement.stream().filter(token -> token.start() >= name.end()).toList();
        TokenKind next = after.isEmpty() ? TokenKind.SEMICOLON : after.get(0).kind();
        if (next == TokenKind.ASSIGN) {
            // A comparison, or a real, decides wherever it stands; or else the first value does.
            List<Token> operands = withoutArguments(after);
            List<String> types = operands.stream()
                    .flatMap(token -> typeOf(token, source).stream())
                    .toList();
            String type = operands.stream().anyMatch(token -> token.kind().isComparison())
                    ? "boolean"
                    : types.contains("real") ? "real" : types.isEmpty() ? "integer" : types.get(0);
            boolean mayBeReal = type.equals("integer") && statement.get(0).kind() != TokenKind.FOR;
            return mayBeReal ? List.of(type, "real") : SIMPLE.contains(type) ? List.of(type) : List.of();
        }
        boolean isRead = (next == TokenKind.COMMA || next == TokenKind.RIGHT_PAREN)
                && (statement.get(0).isWord("read") || statement.get(0).isWord("readln"));
        return isRead ? List.of("integer", "real", "char") : List.of();
    }

    /** An index or an argument says nothing of the result's type, except for {@code abs} and {@code sqr}. */
    private static List<Token> withoutArguments(List<Token> tokens) {
        List<Token> kept = new ArrayList<>();
        int depth = 0;
        for (Token token : tokens) {
            TokenKind kind = token.kind();
            boolean opens = kind == TokenKind.LEFT_PAREN || kind == TokenKind.LEFT_BRACKET;
            if (depth > 0) {
                depth += opens ? 1 : kind == TokenKind.RIGHT_PAREN || kind == TokenKind.RIGHT_BRACKET ? -1 : 0;
            } else if (opens && kept.get(kept.size() - 1).kind() == TokenKind.NAME) {
                depth = 1;
            } else if (!token.isWord("abs") && !token.isWord("sqr")) {
                kept.add(token);
            }
        }
        return kept;
    }

    /** The type of a literal, or of what a declared name gives if that is simple. */
    private static Optional<String> typeOf(Token token, Source source) {
        return switch (token.kind()) {
            case INTEGER -> Optional.of("integer");
            case REAL -> Optional.of("real");
            case STRING -> Optional.of(token.value().codePoints().count() == 1 ? "char" : "string");
            case NAME ->
                source.index()
                        .definitionAt(token.start())
                        .map(name -> name.isPredeclared() && RESULTS.containsKey(name.key())
                                ? RESULTS.get(name.key())
                                : given(name.type()))
                        .filter(SIMPLE::contains);
            default -> Optional.empty();
        };
    }

    /** An array gives an element, and a function its result. */
    private static String given(Type type) {
        if (type.resolved() instanceof Type.Array array) {
            return given(array.element());
        }
        return String.valueOf(type instanceof Type.Routine routine ? routine.result() : type);
    }
}
