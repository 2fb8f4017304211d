package pp10.source;

import java.util.List;

/**
 * Words for a user, not yet in any language: a bundle key and its arguments. An argument is a plain value, another
 * message, or a list of these.
 */
public record Message(String key, List<Object> arguments) {
    public Message {
        arguments = List.copyOf(arguments);
    }

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }
}
