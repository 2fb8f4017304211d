package pp10.workbench.files;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pp10.source.SourceText;

/** An editor sees only LF and no byte-order mark. These give a file's own line ends and mark back when it is saved. */
public final class LineEnds {
    private static final Pattern ANY = Pattern.compile("\r\n|\r|\n");
    private static final String MARK = String.valueOf(SourceText.BYTE_ORDER_MARK);

    private LineEnds() {}

    public static String normalize(String raw) {
        String text = raw.startsWith(MARK) ? raw.substring(1) : raw;
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The first line end of a text, which new lines get. */
    static String usual(String raw) {
        Matcher first = ANY.matcher(raw);
        return first.find() ? first.group() : "\n";
    }

    /** The edited {@code text}, with the mark and the line ends that {@code original} has. */
    static String restore(String text, String original) {
        String mark = original.startsWith(MARK) ? MARK : "";
        List<String> ends =
                ANY.matcher(original).results().map(end -> end.group()).toList();
        String usual = usual(original);
        if (ends.stream().allMatch(usual::equals)) {
            return mark + text.replace("\n", usual);
        }
        // The ends are mixed, so each line that was there before keeps its own.
        List<String> lines = List.of(text.split("\n", -1));
        List<String> before = List.of(normalize(original).split("\n", -1));
        StringBuilder out = new StringBuilder(mark);
        for (AbstractDelta<String> delta : DiffUtils.diff(before, lines, true).getDeltas()) {
            for (int i = 0; i < delta.getTarget().size(); i++) {
                int line = delta.getTarget().getPosition() + i;
                int old = delta.getSource().getPosition() + i;
                boolean hadEnd = delta.getType() != DeltaType.INSERT
                        && i < delta.getSource().size()
                        && old < ends.size();
                String end = line == lines.size() - 1 ? "" : hadEnd ? ends.get(old) : usual;
                out.append(lines.get(line));
                // An empty line's LF straight after a CR would be read back as one CRLF.
                boolean wouldMerge = end.equals("\n") && !out.isEmpty() && out.charAt(out.length() - 1) == '\r';
                out.append(wouldMerge ? "\r\n" : end);
            }
        }
        return out.toString();
    }
}
