package pp10.source;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Collectors;

/**
 * Puts messages into one language.
 *
 * <p>The key {@code link.place-data} lives in {@code resources/messages/link.properties}, as a {@link String#format}
 * pattern. A key may have a twin that ends in {@code .one}, for when its first argument calls for the singular.
 */
public final class Messages {
    public static final Messages ENGLISH = new Messages(Locale.ENGLISH);
    public static final Messages FRENCH = new Messages(Locale.FRENCH);

    private final Locale locale;

    private Messages(Locale locale) {
        this.locale = locale;
    }

    /** French for a French locale, English for any other. */
    public static Messages of(Locale locale) {
        return locale.getLanguage().equals("fr") ? FRENCH : ENGLISH;
    }

    public Locale locale() {
        return locale;
    }

    public String text(String key, Object... arguments) {
        return text(Message.of(key, arguments));
    }

    public String text(Message message) {
        String key = message.key();
        ResourceBundle bundle = bundle(key.substring(0, key.indexOf('.')));
        if (isSingular(message.arguments()) && bundle.containsKey(key + ".one")) {
            key += ".one";
        }
        Object[] arguments = message.arguments().stream().map(this::render).toArray();
        // Addresses and counts read the same in every language, so the root locale formats them.
        return String.format(Locale.ROOT, bundle.getString(key), arguments);
    }

    public ResourceBundle bundle(String area) {
        // With a fallback, asking for English on a French machine would find the French file.
        ResourceBundle.Control noFallback =
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        return ResourceBundle.getBundle("messages." + area, locale, noFallback);
    }

    private boolean isSingular(List<Object> arguments) {
        return !arguments.isEmpty()
                && arguments.get(0) instanceof Number count
                && (count.longValue() == 1 || (count.longValue() == 0 && locale.equals(Locale.FRENCH)));
    }

    private Object render(Object argument) {
        if (argument instanceof Message message) {
            return text(message);
        }
        if (argument instanceof List<?> items) {
            return items.stream().map(item -> render(item).toString()).collect(Collectors.joining(", "));
        }
        return argument;
    }
}
