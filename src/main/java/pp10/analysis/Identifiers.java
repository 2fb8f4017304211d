package pp10.analysis;

import java.util.Optional;
import pp10.source.Message;
import pp10.source.Names;

/** Which words can be names. */
public final class Identifiers {
    private Identifiers() {}

    /** Why a word cannot be a name, if it cannot. */
    public static Optional<Message> check(String word) {
        boolean isName = !word.isEmpty()
                && Names.isStart(word.codePointAt(0))
                && word.codePoints().allMatch(Names::isPart);
        return isName ? Optional.empty() : Optional.of(Message.of("assist.not-a-name"));
    }
}
