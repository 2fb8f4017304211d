package pp10.workbench.search;

import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import pp10.analysis.Occurrence;
import pp10.analysis.Replacement;
import pp10.analysis.TextSearch;
import pp10.project.BuiltFile;
import pp10.scene.Palette;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.source.SourceText;
import pp10.source.Span;
import pp10.workbench.Context;
import pp10.workbench.Menus;
import pp10.workbench.StageId;
import pp10.workbench.code.Marks;
import pp10.workbench.edit.EditView;
import pp10.workbench.edit.Editor;
import pp10.workbench.edit.EditorTabs;
import pp10.workbench.edit.ProjectEdits;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;

/** Finds and replaces in the file in front, or in every source. It searches in the background, as the query is typed. */
public final class Finder {
    private final Context context;
    private final EditorTabs tabs;
    private final ProjectEdits edits;
    private final Results results;
    private final EditView view;
    private final Map<Editor, Marks> marks = new HashMap<>();
    private @Nullable FindBar bar;

    /** Counts the searches, so that a slow one cannot replace a later one. */
    private int searches;

    private record Found(List<Replacement> matches, Optional<Message> refusal) {}

    public Finder(Context context, EditorTabs tabs, EditView view, ProjectEdits edits, Results results) {
        this.context = context;
        this.tabs = tabs;
        this.view = view;
        this.edits = edits;
        this.results = results;
        tabs.opened().listen(editor -> {
            marks.put(
                    editor,
                    editor.area()
                            .addMarks(
                                    Marks.Shape.BOX,
                                    palette -> Palette.mix(palette.warning(), palette.surface(), 0.3)));
            editor.onClose(() -> marks.remove(editor));
        });
        tabs.front().onChange(editor -> refresh());
        context.builds().onBuild(build -> refresh());
    }

    public void addCommands(Menus menus) {
        menus.add(
                Menus.Id.EDIT,
                tabs.command("search.find", editor -> open(false, false))
                        .icon("search")
                        .keys(Keys.menu(KeyEvent.VK_F)),
                tabs.command("search.replace", editor -> open(true, false)).keys(Keys.menu(Keys.REPLACE)),
                tabs.command("search.next", editor -> step(1)).keys(Keys.plain(KeyEvent.VK_F3)),
                tabs.command("search.previous", editor -> step(-1)).keys(Keys.shift(KeyEvent.VK_F3)),
                tabs.command("search.find-all", editor -> open(false, true)).keys(Keys.menuShift(KeyEvent.VK_F)),
                tabs.command("search.replace-everywhere", editor -> open(true, true))
                        .keys(Keys.menuShift(Keys.REPLACE)));
    }

    private FindBar bar() {
        if (bar == null) {
            Messages messages = context.messages();
            Command close =
                    new Command(messages, "window.close", this::close).icon("x").keys(Keys.plain(KeyEvent.VK_ESCAPE));
            FindBar.Actions actions = new FindBar.Actions(
                    new Command(messages, "search.previous", () -> step(-1))
                            .icon("arrow-up")
                            .keys(Keys.shift(KeyEvent.VK_F3)),
                    new Command(messages, "search.next", () -> step(1))
                            .icon("arrow-down")
                            .keys(Keys.plain(KeyEvent.VK_F3)),
                    new Command(messages, "search.replace-one", this::replaceOne),
                    new Command(messages, "search.replace-all", this::replaceAll),
                    close);
            bar = new FindBar(messages, actions, this::queryChanged);
            close.bindIn(tabs, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
            bar.addComponentListener(new ComponentAdapter() {
                @Override
                public void componentShown(ComponentEvent event) {
                    close.setEnabled(true);
                }

                @Override
                public void componentHidden(ComponentEvent event) {
                    // Escape then goes on to the window, to end a presentation.
                    close.setEnabled(false);
                }
            });
            view.addBar(bar);
        }
        return bar;
    }

    private void open(boolean withReplace, boolean isProjectWide) {
        context.stage().set(StageId.EDIT);
        Optional<String> selected =
                tabs.front().get().map(editor -> editor.area().getSelectedText());
        bar().open(selected.filter(text -> !text.contains("\n")), withReplace, isProjectWide);
        queryChanged();
    }

    private void close() {
        searches++;
        bar().setVisible(false);
        marks.values().forEach(layer -> layer.set(List.of()));
        if (bar().isProjectWide()) {
            results.close();
        }
        tabs.focusFront();
    }

    private void refresh() {
        if (bar != null && bar.isVisible()) {
            find(++searches, matches -> {});
        }
    }

    /** In one file, the selection follows the query as it is typed. */
    private void queryChanged() {
        find(++searches, matches -> {
            if (!bar().isProjectWide()) {
                nearest(matches, 0).ifPresent(match -> select(match, matches));
            }
        });
    }

    private void step(int direction) {
        if (!bar().isVisible()) {
            open(false, false);
        }
        search(matches -> nearest(matches, direction).ifPresent(match -> select(match, matches)));
    }

    /** Listing thousands of matches is work enough for one turn of the event thread. */
    private void replaceAll() {
        search(matches -> context.background().deliver(() -> edits.apply(matches)));
    }

    /** The first press shows what will be replaced, unless that is selected already. */
    private void replaceOne() {
        search(matches -> nearest(matches, 0).ifPresent(match -> {
            if (compareToCaret(match) == 0
                    && tabs.front()
                            .get()
                            .map(editor -> editor.area().getSelectedText())
                            .isPresent()) {
                edits.apply(List.of(match));
                search(rest -> nearest(rest, 0).ifPresent(next -> select(next, rest)));
            } else {
                select(match, matches);
            }
        }));
    }

    /** For a command, which must be carried out even if the query is typed over meanwhile. */
    private void search(Consumer<List<Replacement>> then) {
        find(-1, then);
    }

    private void find(int number, Consumer<List<Replacement>> then) {
        TextSearch search = bar().search();
        String replacement = bar().replacement();
        Consumer<Supplier<List<SourceText>>> run =
                sources -> context.background().compute(() -> findIn(sources.get(), search, replacement), found -> {
                    if (number < 0 || number == searches) {
                        show(search, found);
                        then.accept(found.matches());
                    }
                });
        if (bar().isProjectWide()) {
            context.builds()
                    .whenFresh(build -> run.accept(() -> build.files().stream()
                            .filter(file -> file.kind().isUnitText())
                            .map(BuiltFile::text)
                            .toList()));
        } else {
            tabs.front().get().ifPresent(editor -> {
                String name = editor.file();
                String text = editor.buffer().text();
                run.accept(() -> List.of(new SourceText(name, text)));
            });
        }
    }

    private static Found findIn(List<SourceText> sources, TextSearch search, String replacement) {
        List<Replacement> matches = new ArrayList<>();
        try {
            for (SourceText source : sources) {
                search.findIn(source.text(), replacement)
                        .forEach(match ->
                                matches.add(new Occurrence(source, match.span()).replacedBy(match.replacement())));
            }
            return new Found(matches, Optional.empty());
        } catch (TextSearch.Refused e) {
            return new Found(List.of(), Optional.of(e.reason()));
        }
    }

    private void show(TextSearch search, Found found) {
        Messages messages = context.messages();
        List<Occurrence> places = found.matches().stream().map(Replacement::at).toList();
        Message count = places.isEmpty() ? Message.of("search.none") : Message.of("search.count", places.size());
        bar().say(search.query().isEmpty() ? "" : messages.text(found.refusal().orElse(count)), places.isEmpty());
        tabs.front().get().ifPresent(editor -> {
            String name = editor.file();
            List<Span> spans = places.stream()
                    .filter(place -> place.source().name().equals(name))
                    .map(Occurrence::span)
                    .toList();
            Objects.requireNonNull(marks.get(editor)).set(spans);
        });
        if (bar().isProjectWide() && bar().isVisible()) {
            results.show(messages.text("search.results") + " (" + places.size() + ")", places);
        }
    }

    /** The match after the selection, before it, or (with no direction) at or after it; and round the end. */
    private Optional<Replacement> nearest(List<Replacement> matches, int direction) {
        List<Replacement> ordered = new ArrayList<>(matches);
        if (direction < 0) {
            Collections.reverse(ordered);
        }
        Function<Replacement, Integer> side = caretSide();
        return ordered.stream()
                .filter(match -> direction == 0 ? side.apply(match) >= 0 : side.apply(match) * direction > 0)
                .findFirst()
                .or(() -> ordered.stream().findFirst());
    }

    private int compareToCaret(Replacement match) {
        return caretSide().apply(match);
    }

    /** Whether a match starts before the selection (-1), with it (0), or after it (1). */
    private Function<Replacement, Integer> caretSide() {
        String file = tabs.front().get().map(Editor::file).orElse("");
        int caret = tabs.front()
                .get()
                .map(editor -> editor.area().getSelectionStart())
                .orElse(0);
        return match -> {
            int byFile = match.at().source().name().compareTo(file);
            return Integer.signum(byFile != 0 ? byFile : match.at().span().start() - caret);
        };
    }

    /** The focus stays in the bar, so that Enter goes on to the next. */
    private void select(Replacement match, List<Replacement> matches) {
        Place place = match.at().place();
        tabs.files().open(context.folder().resolve(place.file()), buffer -> {
            Editor editor = tabs.editorOf(buffer);
            tabs.setSelectedComponent(editor);
            editor.goTo(place);
            editor.area().getCaret().setSelectionVisible(true);
            bar().say(context.messages().text("search.position", matches.indexOf(match) + 1, matches.size()), false);
        });
    }
}
