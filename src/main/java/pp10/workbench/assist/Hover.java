package pp10.workbench.assist;

import java.awt.Color;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.WordUtils;
import pp10.analysis.Description;
import pp10.analysis.ProjectNames;
import pp10.analysis.Target;
import pp10.object.Executable;
import pp10.pcode.Opcode;
import pp10.project.Build;
import pp10.project.BuiltFile;
import pp10.source.Diagnostic;
import pp10.source.Excerpts;
import pp10.source.Messages;
import pp10.source.Span;
import pp10.workbench.AddressLife;
import pp10.workbench.Context;
import pp10.workbench.edit.Editor;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/** What an editor says of the text under the mouse: its errors, then the name or the instruction that it is. */
final class Hover {
    private static final int WIDTH = 80;
    private static final int MAX_LENGTH = 600;
    private static final int MAX_NOTES = 4;

    private final Context context;
    private final Editor editor;
    private final Fixer fixer;

    /** Swing asks again at each move of the mouse, so the last answer is kept with what it was about. */
    private List<Object> subject = List.of();

    private Optional<String> answer = Optional.empty();

    Hover(Context context, Editor editor, Fixer fixer) {
        this.context = context;
        this.editor = editor;
        this.fixer = fixer;
    }

    Optional<String> at(MouseEvent event) {
        OptionalInt offset = editor.area().offsetAt(event.getPoint());
        Optional<Build> build =
                context.builds().latest().filter(latest -> editor.built().isPresent());
        if (offset.isEmpty() || build.isEmpty()) {
            return Optional.empty();
        }
        Span word = editor.area().wordAt(offset.getAsInt());
        List<Object> now = List.of(word, System.identityHashCode(build.get()), Look.palette());
        if (!now.equals(subject)) {
            subject = now;
            List<String> parts = new ArrayList<>();
            editor.diagnosticsAt(offset.getAsInt()).stream()
                    .limit(3)
                    .map(this::describe)
                    .forEach(parts::add);
            editor.built()
                    .filter(file -> word.end() > word.start())
                    .flatMap(file -> describe(build.get(), file, word))
                    .ifPresent(parts::add);
            answer = parts.isEmpty() ? Optional.empty() : Optional.of("<html>" + String.join("<br><br>", parts));
        }
        return answer;
    }

    private String describe(Diagnostic diagnostic) {
        Messages messages = context.messages();
        Color color =
                diagnostic.isError() ? Look.palette().error() : Look.palette().warning();
        List<String> lines = new ArrayList<>(List.of(colored(messages.text(diagnostic.message()), color)));
        diagnostic.notes().stream()
                .limit(MAX_NOTES)
                .forEach(note -> lines.add(
                        plain((note.place() == null ? "" : note.place() + ": ") + messages.text(note.message()))));
        String key = Keys.text(messages, fixer.command().shortcuts().get(0));
        lines.add(muted(
                fixer.canFix(diagnostic)
                        ? messages.text("assist.hover.fix", key)
                        : messages.text("assist.hover.explain", key)));
        return String.join("<br>", lines);
    }

    private Optional<String> describe(Build build, BuiltFile file, Span word) {
        Messages messages = context.messages();
        if (file.compilation() == null) {
            return Opcode.named(editor.area().textOf(word))
                    .map(opcode ->
                            code(opcode + "   " + opcode.stackEffect()) + "<br>" + plain(messages.text(opcode.help())));
        }
        ProjectNames names = new ProjectNames(build);
        return names.targetAt(file, word.start()).map(target -> {
            Description description = Description.of(target, names);
            List<String> lines = new ArrayList<>(List.of(code(description.code())));
            if (!description.comment().isEmpty()) {
                lines.add(plain(description.comment()));
            }
            description.facts().forEach(fact -> lines.add(muted(messages.text(fact))));
            Executable linked = build.executable();
            if (linked != null
                    && target instanceof Target.Shared shared
                    && shared.owner().filter(build.reached()::contains).isPresent()) {
                new AddressLife(messages, linked.units(), null)
                        .ofSymbol(shared.unit(), shared.name())
                        .ifPresent(
                                life -> life.lines().skip(1).map(Hover::muted).forEach(lines::add));
            }
            return String.join("<br>", lines);
        });
    }

    private static String code(String text) {
        return "<font face='JetBrains Mono'>" + plain(text) + "</font>";
    }

    private static String muted(String text) {
        return colored(text, Look.palette().muted());
    }

    private static String colored(String text, Color color) {
        return "<font color='" + Look.css(color) + "'>" + plain(text) + "</font>";
    }

    private static String plain(String text) {
        String cut = Excerpts.start(text, MAX_LENGTH);
        return StringEscapeUtils.escapeXml10(WordUtils.wrap(cut, WIDTH, "\n", true))
                .replace("&apos;", "'")
                .replace("\n", "<br>");
    }
}
