package pp10.debugger.breakpoints;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pp10.project.Build;
import pp10.project.BuiltFile;

/** The breakpoints of one project. */
public final class Breakpoints {
    private static final Pattern SAVED =
            Pattern.compile("(\\d{1,9})\t(-1|\\d{1,9})\t([^\t]*)\t([^\t]*)\t(.*)", Pattern.DOTALL);

    /** As it was saved: with the text of its line, in case the file has changed since. */
    private record Saved(int line, int instruction, String file, String condition, String content) {
        String text() {
            return String.join(
                    "\t",
                    Integer.toString(line),
                    Integer.toString(instruction),
                    file,
                    condition.replace('\t', ' '),
                    content);
        }
    }

    private final List<Breakpoint> all = new ArrayList<>();
    private final List<Saved> unplaced = new ArrayList<>();
    private final Map<String, TextVersion> latest = new HashMap<>();
    private final Map<String, CompiledText> compiled = new HashMap<>();

    /** Takes what {@link #save} gave. Each is placed by the first build that has its file. */
    public Breakpoints(List<String> saved) {
        for (String line : saved) {
            Matcher parts = SAVED.matcher(line);
            if (parts.matches()) {
                unplaced.add(new Saved(
                        Integer.parseInt(parts.group(1)),
                        Integer.parseInt(parts.group(2)),
                        parts.group(3),
                        parts.group(4),
                        parts.group(5)));
            }
        }
    }

    /** Those whose line has been deleted are among them, so that undoing the edit brings them back. */
    public List<Breakpoint> all() {
        return List.copyOf(all);
    }

    /** Those whose line is in the latest text of their file. */
    public List<Breakpoint> present() {
        return all.stream()
                .filter(breakpoint -> latestLine(breakpoint).isPresent())
                .toList();
    }

    /** Its line in the latest build's text of its file. */
    public OptionalInt latestLine(Breakpoint breakpoint) {
        TextVersion text = latest.get(breakpoint.file());
        if (breakpoint.line() == 0 || text == null) {
            return breakpoint.line() == 0 ? OptionalInt.of(0) : OptionalInt.empty();
        }
        return compiled(breakpoint.file())
                .map(code -> code.shownLine(breakpoint, text))
                .orElseGet(() -> breakpoint.lineIn(text));
    }

    /** The last version of a file that compiled. */
    public Optional<CompiledText> compiled(String file) {
        return Optional.ofNullable(compiled.get(file));
    }

    public void add(Breakpoint breakpoint) {
        all.add(breakpoint);
    }

    public void remove(Collection<Breakpoint> some) {
        all.removeAll(some);
    }

    /** A build may have replaced the breakpoint since it was picked, so it is found by its place. */
    public void setCondition(Breakpoint picked, String condition) {
        all.replaceAll(other -> other.file().equals(picked.file())
                        && other.instruction() == picked.instruction()
                        && picked.lineIn(other.text()).equals(OptionalInt.of(other.line()))
                ? other.withCondition(condition)
                : other);
    }

    /** Brings each breakpoint to the text of a new build, and to the new name of a file that was renamed. */
    public void follow(Build build) {
        Map<String, TextVersion> before = new HashMap<>(latest);
        latest.clear();
        for (BuiltFile file : build.files()) {
            if (CompiledText.isText(file)) {
                TextVersion known = before.get(file.name());
                TextVersion text = known != null && known.is(file.text().text())
                        ? known
                        : new TextVersion(file.text().text());
                latest.put(file.name(), text);
                CompiledText.unitOf(file).ifPresent(unit -> compiled.put(file.name(), new CompiledText(text, unit)));
            }
        }
        unplaced.removeIf(this::place);
        all.replaceAll(breakpoint -> breakpoint.line() == 0 ? breakpoint : moved(breakpoint, build, before.keySet()));
    }

    /** One line of text for each. */
    public List<String> save() {
        Stream<Saved> placed = present().stream()
                .map(at -> new Saved(
                        at.line(),
                        at.instruction(),
                        at.file(),
                        at.condition(),
                        at.text().line(at.line())));
        return Stream.concat(placed, unplaced.stream()).map(Saved::text).toList();
    }

    private boolean place(Saved saved) {
        TextVersion text = saved.line() == 0 ? new TextVersion("") : latest.get(saved.file());
        if (text != null) {
            int line =
                    LineMap.nearest(text.lines(), saved.content(), saved.line()).orElse(saved.line());
            all.add(new Breakpoint(saved.file(), text, line, saved.instruction(), saved.condition()));
        }
        return text != null;
    }

    private Breakpoint moved(Breakpoint breakpoint, Build build, Set<String> earlierFiles) {
        String file = latest.containsKey(breakpoint.file())
                ? breakpoint.file()
                : build.files().stream()
                        .filter(other -> !earlierFiles.contains(other.name())
                                && breakpoint.text().is(other.text().text()))
                        .map(BuiltFile::name)
                        .findFirst()
                        .orElse(breakpoint.file());
        TextVersion text = latest.get(file);
        OptionalInt line = text == null ? OptionalInt.empty() : breakpoint.lineIn(text);
        return text == null || line.isEmpty() ? breakpoint : breakpoint.at(file, text, line.getAsInt());
    }
}
