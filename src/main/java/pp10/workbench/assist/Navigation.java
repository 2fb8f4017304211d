package pp10.workbench.assist;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import pp10.analysis.Identifiers;
import pp10.analysis.ProjectNames;
import pp10.analysis.Rename;
import pp10.analysis.Target;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.edit.Editor;
import pp10.workbench.edit.EditorTabs;
import pp10.workbench.edit.ProjectEdits;
import pp10.workbench.search.Results;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.TextPrompt;

/** The commands about the name under the caret: go to its definition, find its uses, rename it. */
final class Navigation {
    private final Context context;
    private final Messages messages;
    private final ProjectEdits edits;
    private final Results results;
    private final Deque<Place> trail = new ArrayDeque<>();
    private final Command definition;
    private final Command uses;
    private final Command rename;
    private final Command back;

    Navigation(Context context, EditorTabs tabs, ProjectEdits edits, Results results) {
        this.context = context;
        this.messages = context.messages();
        this.edits = edits;
        this.results = results;
        definition = tabs.textCommand("assist.definition", this::goToDefinition).keys(Keys.plain(KeyEvent.VK_F12));
        uses = tabs.textCommand("assist.uses", this::findUses).keys(Keys.shift(KeyEvent.VK_F12));
        rename = tabs.textCommand("assist.rename", this::askForName).keys(Keys.plain(KeyEvent.VK_F2));
        back = new Command(messages, "assist.back", this::goBack).keys(Keys.alt(KeyEvent.VK_LEFT));
        updateBack();
    }

    Command definition() {
        return definition;
    }

    Command uses() {
        return uses;
    }

    Command rename() {
        return rename;
    }

    Command back() {
        return back;
    }

    void goToDefinition(Editor editor) {
        Place from =
                new Place(editor.file(), editor.area().positionOf(editor.area().getCaretPosition()), 0);
        ask(
                editor,
                (target, names) -> names.definitionOf(target),
                (target, found) -> found.ifPresentOrElse(
                        place -> {
                            trail.push(from);
                            updateBack();
                            context.open(place);
                        },
                        () -> CaretMenu.say(editor.area(), messages.text("assist.no-definition", target.name()))));
    }

    private void goBack() {
        context.open(trail.pop());
        updateBack();
    }

    private void updateBack() {
        back.disableBecause(trail.isEmpty() ? messages.text("assist.no-way-back") : null);
    }

    private void findUses(Editor editor) {
        ask(editor, (target, names) -> names.usesOf(target), (target, found) -> {
            results.show(messages.text("assist.uses-of", target.name(), found.size()), found);
            results.enter();
        });
    }

    private void askForName(Editor editor) {
        ask(
                editor,
                Rename::check,
                (target, refusal) -> refusal.ifPresentOrElse(
                        reason -> CaretMenu.say(editor.area(), messages.text(reason)),
                        () -> new TextPrompt(
                                        editor,
                                        messages,
                                        messages.text("assist.rename.title", target.name()),
                                        messages.text("assist.rename.question"),
                                        target.name())
                                .open(
                                        messages.text("tree.rename.verb"),
                                        Identifiers::check,
                                        spelling -> renameTo(editor, spelling))));
    }

    /** The name is looked up anew, since a file may have changed while the dialog was open. */
    private void renameTo(Editor editor, String spelling) {
        context.attempt();
        ask(
                editor,
                (target, names) -> Rename.of(target, spelling, names),
                (target, outcome) -> outcome.refusal().ifPresentOrElse(context::refuse, () -> {
                    if (target instanceof Target.UnitName) {
                        edits.renameUnit(outcome.edits(), target.name(), spelling);
                    } else {
                        edits.apply(outcome.edits());
                    }
                }));
    }

    /** Puts a question about the name under the caret to a fresh build, in the background. */
    private <T> void ask(Editor editor, BiFunction<Target, ProjectNames, T> question, BiConsumer<Target, T> then) {
        context.builds().whenFresh(build -> {
            Path path = editor.buffer().path();
            int offset = editor.area().getCaretPosition();
            context.background()
                    .compute(
                            () -> {
                                ProjectNames names = new ProjectNames(build);
                                return build.file(path)
                                        .flatMap(file -> names.targetAt(file, offset))
                                        .map(target -> Map.entry(target, question.apply(target, names)));
                            },
                            answer -> answer.ifPresentOrElse(
                                    found -> then.accept(found.getKey(), found.getValue()),
                                    () -> CaretMenu.say(editor.area(), messages.text("assist.no-name"))));
        });
    }
}
