package pp10.analysis;

/**
 * Something that could be typed next.
 *
 * @param name what the letters typed so far are matched against
 * @param text what is inserted
 * @param detail its declaration, or where it comes from
 */
public record Suggestion(String name, String text, String detail) {}
