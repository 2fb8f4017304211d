package pp10.analysis;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pp10.compiler.check.Builtin;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.TokenKind;
import pp10.source.Message;

/** Which words can be names, and which mean something in every file. */
public final class Identifiers {
    private static final Set<String> BUILT_IN = Stream.concat(
                    Stream.of(Builtin.values()).map(Builtin::spelling),
                    Stream.of("integer", "real", "boolean", "char", "maxint", "true", "false", "nil"))
            .collect(Collectors.toUnmodifiableSet());

    private Identifiers() {}

    /** Whether the name with this key is predeclared. */
    public static boolean isBuiltIn(String key) {
        return BUILT_IN.contains(key);
    }

    /** Why a word should not be given as a name, if it should not. */
    public static Optional<Message> check(String word) {
        var token = new Lexer(word).next();
        boolean isOneToken = token.start() == 0 && token.end() == word.length() && token.flaw() == null;
        if (isOneToken && (token.kind().isKeyword() || Lexer.CONTEXTUAL_KEYWORDS.contains(token.value()))) {
            return Optional.of(Message.of("assist.keyword", word));
        }
        return isOneToken && token.kind() == TokenKind.NAME
                ? Optional.empty()
                : Optional.of(Message.of("assist.not-a-name"));
    }
}
