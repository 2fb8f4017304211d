package pp10.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pp10.compiler.check.Definition;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.object.type.Type;
import pp10.source.Message;
import pp10.source.Place;
import pp10.source.Span;

/** Offers to declare a name that is assigned or read into, just before the body of the routine or program that does so. */
final class NewVariable {
    private static final List<String> SIMPLE = List.of("integer", "real", "boolean", "char");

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
            List<String> types = after.stream()
                    .flatMap(token -> typeOf(token, source).stream())
                    .toList();
            String type = after.stream().anyMatch(token -> token.kind().isComparison())
                    ? "boolean"
                    : types.contains("real") ? "real" : types.isEmpty() ? "integer" : types.get(0);
            boolean mayBeReal = type.equals("integer") && statement.get(0).kind() != TokenKind.FOR;
            return mayBeReal ? List.of(type, "real") : SIMPLE.contains(type) ? List.of(type) : List.of();
        }
        boolean isRead = (next == TokenKind.COMMA || next == TokenKind.RIGHT_PAREN)
                && (statement.get(0).isWord("read") || statement.get(0).isWord("readln"));
        return isRead ? List.of("integer", "real", "char") : List.of();
    }

    /** The type of a literal, or of a declared name that has a simple one. */
    private static Optional<String> typeOf(Token token, Source source) {
        return switch (token.kind()) {
            case INTEGER -> Optional.of("integer");
            case REAL -> Optional.of("real");
            case STRING -> Optional.of(token.value().codePoints().count() == 1 ? "char" : "string");
            case NAME ->
                source.index()
                        .definitionAt(token.start())
                        .map(Definition::type)
                        .filter(type -> SIMPLE.contains(type.toString()))
                        .map(Type::toString);
            default -> Optional.empty();
        };
    }
}
