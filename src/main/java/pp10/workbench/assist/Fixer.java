package pp10.workbench.assist;

import java.awt.event.KeyEvent;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import pp10.analysis.ProjectNames;
import pp10.analysis.QuickFix;
import pp10.analysis.QuickFixes;
import pp10.project.Build;
import pp10.project.FileNames;
import pp10.project.SafeFiles;
import pp10.source.Diagnostic;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.workbench.Context;
import pp10.workbench.edit.Editor;
import pp10.workbench.edit.EditorTabs;
import pp10.workbench.edit.Problems;
import pp10.workbench.edit.ProjectEdits;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Keys;

/** Offers the quick fixes: at the caret, and from the bulbs in Problems. */
final class Fixer {
    /** Past these, a diagnostic gets no bulb; its fixes are still found when they are asked for. */
    private static final int MAX_BULBS = 50;

    private final Context context;
    private final EditorTabs tabs;
    private final ProjectEdits edits;
    private final Command command;
    private Set<Diagnostic> fixable = Set.of();

    Fixer(Context context, EditorTabs tabs, ProjectEdits edits, Problems problems) {
        this.context = context;
        this.tabs = tabs;
        this.edits = edits;
        command = tabs.textCommand("assist.fix", this::offerAtCaret)
                .icon("lightbulb")
                .keys(Keys.alt(KeyEvent.VK_ENTER), Keys.menu(KeyEvent.VK_PERIOD));
        context.builds()
                .onBuild(build -> context.background().compute(() -> findFixable(build), found -> {
                    if (context.builds().latest().filter(build::equals).isPresent()) {
                        fixable = found;
                        problems.offerFixes(found::contains, this::goAndOffer);
                    }
                }));
    }

    Command command() {
        return command;
    }

    boolean canFix(Diagnostic diagnostic) {
        return fixable.contains(diagnostic);
    }

    private static Set<Diagnostic> findFixable(Build build) {
        List<Diagnostic> all = build.allDiagnostics();
        if (all.isEmpty()) {
            return Set.of();
        }
        ProjectNames names = new ProjectNames(build);
        return all.stream()
                .sorted(Comparator.comparing(diagnostic -> !diagnostic.isError()))
                .limit(MAX_BULBS)
                .filter(diagnostic -> !QuickFixes.of(diagnostic, names).isEmpty())
                .collect(Collectors.toSet());
    }

    private void goAndOffer(Diagnostic diagnostic) {
        Place place = Objects.requireNonNull(diagnostic.place());
        tabs.files().open(context.folder().resolve(place.file()), buffer -> {
            Editor editor = tabs.show(buffer);
            editor.goTo(place);
            editor.validate();
            offerAtCaret(editor);
        });
    }

    /** For the errors under the caret; if there are none, for those of its line. */
    private void offerAtCaret(Editor editor) {
        context.builds().whenFresh(build -> {
            List<Diagnostic> touched = editor.diagnosticsAt(editor.area().getCaretPosition());
            List<Diagnostic> chosen = !touched.isEmpty()
                    ? touched
                    : editor.diagnostics().stream()
                            .filter(found -> found.place() != null
                                    && found.place().line() == editor.area().caretLine())
                            .toList();
            context.background().compute(() -> fixesFor(chosen, build), fixes -> show(editor, chosen, fixes));
        });
    }

    private static List<QuickFix> fixesFor(List<Diagnostic> diagnostics, Build build) {
        ProjectNames names = new ProjectNames(build);
        return diagnostics.stream()
                .limit(5)
                .flatMap(found -> QuickFixes.of(found, names).stream())
                .toList();
    }

    private void show(Editor editor, List<Diagnostic> diagnostics, List<QuickFix> fixes) {
        Messages messages = context.messages();
        List<Command> offers = new ArrayList<>();
        for (QuickFix fix : fixes) {
            offers.add(new Command("fix:" + offers.size(), messages.text(fix.title()), () -> apply(fix))
                    .icon("lightbulb"));
        }
        diagnostics.stream()
                .map(Diagnostic::code)
                .distinct()
                .forEach(code -> offers.add(new Command(
                                "explain:" + code, messages.text("assist.explain", code), () -> context.explain(code))
                        .icon("book-open")));
        if (offers.isEmpty()) {
            CaretMenu.say(editor.area(), messages.text("assist.nothing-to-fix"));
        } else {
            CaretMenu.offer(editor.area(), offers);
        }
    }

    private void apply(QuickFix fix) {
        edits.apply(fix.edits());
        fix.newFile()
                .ifPresent(file -> context.background()
                        .write(
                                () -> Files.writeString(
                                        file.path(),
                                        file.text(),
                                        context.project().encoding(),
                                        StandardOpenOption.CREATE_NEW),
                                () -> {
                                    tabs.files().checkDisk();
                                    tabs.files().open(file.path(), tabs::show);
                                },
                                failure -> context.warn(
                                        failure instanceof FileAlreadyExistsException
                                                ? Message.of("assist.fix.file-exists", FileNames.name(file.path()))
                                                : Message.of("tree.failed", SafeFiles.reason(failure)))));
    }
}
