package pp10.workbench.files;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import pp10.source.Span;
import pp10.workbench.code.CodeArea;

/** Changes an editor's text in one step of undo, touching as little as it can: the caret and breakpoints stay put. */
public final class Rewrite {
    /** A diff takes time with the square of the differences, so past this many lines the stretch is replaced whole. */
    private static final int MAX_DIFF_LINES = 500;
    /** Each edit costs the editor a look at all of its folds, so more than this many are made as one. */
    private static final int MAX_SEPARATE = 50;

    private static final Comparator<Change> BY_START =
            Comparator.comparingInt(change -> change.span().start());

    /** A stretch of the text, and what takes its place. */
    public record Change(Span span, String text) {}

    private Rewrite() {}

    /** The changes must not overlap. */
    public static void apply(CodeArea area, List<Change> changes) {
        if (changes.size() <= MAX_SEPARATE) {
            replace(area, changes);
        } else {
            replaceUnderCaret(area, List.of(joined(area.getText(), changes)));
        }
    }

    public static void to(CodeArea area, String text) {
        String before = area.getText();
        Change whole = differingLines(before, text);
        String old = before.substring(whole.span().start(), whole.span().end());
        List<Change> changes = isLong(old) || isLong(whole.text()) ? List.of(whole) : lineByLine(old, whole);
        replaceUnderCaret(area, changes.size() <= MAX_SEPARATE ? changes : List.of(whole));
    }

    /** One change that does the work of many. */
    private static Change joined(String before, List<Change> changes) {
        List<Change> sorted = changes.stream().sorted(BY_START).toList();
        int start = sorted.get(0).span().start();
        int done = start;
        StringBuilder after = new StringBuilder();
        for (Change change : sorted) {
            after.append(before, done, change.span().start()).append(change.text());
            done = change.span().end();
        }
        return new Change(new Span(start, done), after.toString());
    }

    /** The change from one text to another that leaves alone the lines that they start and end with. */
    private static Change differingLines(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int same = 0;
        while (same < shorter && before.charAt(same) == after.charAt(same)) {
            same++;
        }
        int start = before.lastIndexOf('\n', same - 1) + 1;
        int tail = 0;
        for (int back = 1;
                start + back <= shorter && before.charAt(before.length() - back) == after.charAt(after.length() - back);
                back++) {
            tail = before.charAt(before.length() - back) == '\n' ? back - 1 : tail;
        }
        return new Change(new Span(start, before.length() - tail), after.substring(start, after.length() - tail));
    }

    private static boolean isLong(String text) {
        return text.lines().skip(MAX_DIFF_LINES).findAny().isPresent();
    }

    /** Splits a change, which replaces the text {@code old}, into those of the lines that differ. */
    private static List<Change> lineByLine(String old, Change whole) {
        List<String> lines = linesOf(old);
        List<Change> changes = new ArrayList<>();
        for (AbstractDelta<String> delta :
                DiffUtils.diff(lines, linesOf(whole.text())).getDeltas()) {
            int from = whole.span().start()
                    + lengthOf(lines.subList(0, delta.getSource().getPosition()));
            Span span = new Span(from, from + lengthOf(delta.getSource().getLines()));
            changes.add(new Change(span, String.join("", delta.getTarget().getLines())));
        }
        return changes;
    }

    /** A caret in the text that is replaced keeps its line and column. */
    private static void replaceUnderCaret(CodeArea area, List<Change> changes) {
        int line = area.caretLine();
        int column = area.getCaretOffsetFromLineStart();
        int caret = area.getCaretPosition();
        replace(area, changes);
        if (changes.stream().anyMatch(change -> change.span().touches(caret))) {
            Span now = area.spanOfLine(line);
            area.setCaretPosition(Math.min(now.start() + column, now.end()));
        }
    }

    private static void replace(CodeArea area, List<Change> changes) {
        if (changes.isEmpty()) {
            return;
        }

        area.beginAtomicEdit();
        try {
            changes.stream()
                    .sorted(BY_START.reversed())
                    .forEach(change -> area.replaceRange(
                            change.text(), change.span().start(), change.span().end()));
        } finally {
            area.endAtomicEdit();
        }
    }

    /** Each with its line end. */
    private static List<String> linesOf(String text) {
        return List.of(text.split("(?<=\n)", -1));
    }

    private static int lengthOf(List<String> lines) {
        return lines.stream().mapToInt(String::length).sum();
    }
}
