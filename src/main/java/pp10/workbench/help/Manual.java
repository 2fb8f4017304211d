package pp10.workbench.help;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import pp10.project.FileNames;
import pp10.project.SafeFiles;
import pp10.source.Messages;
import pp10.workbench.Bundled;

/**
 * The pages of {@code docs}, by file name. An address is a link as those pages write it: {@code errors.md#syntax}.
 *
 * @param pages in Markdown, and in the user's language where there is a translation
 * @param originals the English of those that are translated, which may have more sections
 */
record Manual(Map<String, String> pages, Map<String, String> originals) {
    static final String HOME = "workbench.md";
    static final String ERRORS = "errors.md";
    static final String README = "README.md";

    /** No page is longer, and a project's README could be anything. */
    private static final int MAX_BYTES = 200_000;

    static final String SHORTCUTS = "shortcuts.md";

    /** What a student needs comes first. The other pages follow by name. */
    private static final List<String> ORDER = List.of(
            "workbench",
            "first-lesson",
            "language",
            "errors",
            "run",
            "objects-and-link",
            "load",
            "graphs",
            "machine",
            "assembly",
            "linking",
            "formats",
            "command-line",
            "instructors",
            "installing");

    private static final Pattern SECTION = Pattern.compile("(?ms)^### (\\S+).*?(?=^##|\\z)");
    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    static Manual read(Messages messages, String shortcuts, Optional<Path> readme) throws IOException {
        Map<String, String> pages = new LinkedHashMap<>();
        Map<String, String> originals = new HashMap<>();
        if (readme.filter(Files::isReadable).isPresent()) {
            byte[] bytes = SafeFiles.head(readme.get(), MAX_BYTES);
            pages.put(README, new String(bytes, StandardCharsets.UTF_8));
        }
        return Bundled.read("docs", folder -> {
            try (Stream<Path> files = Files.list(folder)) {
                List<Path> english = files.filter(file -> FileNames.name(file).matches("[^.]+\\.md"))
                        .sorted(Comparator.comparingInt(Manual::rank).thenComparing(file -> file))
                        .toList();
                for (Path file : english) {
                    Path twin = Bundled.translated(file, messages.locale());
                    String page = Files.readString(file);
                    if (!twin.equals(file)) {
                        originals.put(FileNames.name(file), page);
                        page = withExamples(Files.readString(twin), page);
                    }
                    pages.put(FileNames.name(file), page);
                    pages.putIfAbsent(SHORTCUTS, shortcuts);
                }
            }
            return new Manual(pages, originals);
        });
    }

    /** The examples of errors are written, and tested, only in English: each goes at the end of the section of the same name. */
    private static String withExamples(String translation, String original) {
        Map<String, String> examples = new HashMap<>();
        SECTION.matcher(original)
                .results()
                .filter(section -> section.group().contains("```"))
                .forEach(section -> examples.put(
                        section.group(1),
                        section.group().substring(section.group().indexOf("```"))));
        return SECTION.matcher(translation)
                .replaceAll(section ->
                        Matcher.quoteReplacement(section.group() + "\n" + examples.getOrDefault(section.group(1), "")));
    }

    String title(String page) {
        return pages.getOrDefault(page, page)
                .lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElse(page)
                .replaceAll("[#`*]", "")
                .strip();
    }

    /** A whole page; or, given the anchor of one of its headings, that section alone, with a link to the rest. */
    String html(String page, String anchor) {
        Node document = parse(pages.getOrDefault(page, ""));
        return section(document, anchor)
                .or(() -> section(parse(originals.getOrDefault(page, "")), anchor))
                .map(section -> "<p><a href='" + page + "'>‹ " + StringEscapeUtils.escapeHtml4(title(page)) + "</a></p>"
                        + section)
                .orElseGet(() -> render(document));
    }

    private Node parse(String markdown) {
        Node document = Parser.builder().extensions(TABLES).build().parse(markdown);
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Image image) {
                // The screenshots are not in the jar, and the real thing is on the screen.
                image.unlink();
            }

            @Override
            public void visit(Link link) {
                visitChildren(link);
                // Here a page and its translation have one name.
                String address = link.getDestination();
                if (!address.startsWith("https://")) {
                    link.setDestination(address.replaceFirst("\\.[a-z]{2}\\.md", ".md"));
                    String target = link.getDestination().split("#", 2)[0];
                    if (!target.isEmpty() && !pages.containsKey(target)) {
                        leaveOnlyText(link);
                    }
                }
            }
        });
        return document;
    }

    /** For a link to a file of the repository that is no page, where a click would do nothing. */
    private static void leaveOnlyText(Link link) {
        while (link.getFirstChild() != null) {
            link.insertBefore(link.getFirstChild());
        }
        link.unlink();
    }

    private static Optional<String> section(Node document, String anchor) {
        for (Node node = document.getFirstChild(); node != null && !anchor.isEmpty(); node = node.getNext()) {
            if (node instanceof Heading heading && anchorOf(heading).equals(anchor)) {
                StringBuilder section = new StringBuilder();
                do {
                    section.append(render(node));
                    node = node.getNext();
                } while (node != null && !(node instanceof Heading next && next.getLevel() <= heading.getLevel()));
                return Optional.of(section.toString());
            }
        }
        return Optional.empty();
    }

    private static String render(Node node) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .build()
                .render(node);
    }

    /** As GitHub makes them, so that one link works in both places. */
    private static String anchorOf(Heading heading) {
        String text = TextContentRenderer.builder().build().render(heading).strip();
        return text.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }

    private static int rank(Path page) {
        int index = ORDER.indexOf(FileNames.stem(page));
        return index < 0 ? ORDER.size() : index;
    }
}
