package pp10.debugger.watch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pp10.compiler.Compilation;
import pp10.compiler.check.Definition;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.Token;
import pp10.compiler.syntax.TokenKind;
import pp10.debugger.memory.Call;
import pp10.debugger.memory.Values;
import pp10.object.CodeRange;
import pp10.object.DebugData;
import pp10.object.PlacedUnit;
import pp10.object.Scope;
import pp10.object.Segment;
import pp10.project.Build;
import pp10.source.Message;
import pp10.source.Names;
import pp10.source.Place;
import pp10.source.Position;
import pp10.source.SourceText;
import pp10.vm.CellKind;
import pp10.vm.MachineState;

/** The values to show beside the source: each variable once, on the last line that has named it so far in the routine. */
public final class InlineValues {
    private static final int MAX_LINES = 200;

    private InlineValues() {}

    /** For each line that has some, {@code name = value}. */
    public static Map<Integer, List<Message>> of(Build build, SourceText source, MachineState state, Call call) {
        PlacedUnit unit = state.image().unitAt(Segment.CODE, call.pc()).orElseThrow();
        int last = Math.min(unit.lineAt(call.pc()), source.lineCount());
        int first = Math.max(Math.max(1, last - MAX_LINES), firstLine(unit, call.pc()));
        String text = IntStream.rangeClosed(first, last).mapToObj(source::line).collect(Collectors.joining("\n"));
        SourceText part = new SourceText(source.name(), text);

        Map<String, Integer> lines = new LinkedHashMap<>();
        Lexer lexer = new Lexer(text);
        TokenKind before = TokenKind.COMMENT;
        for (Token token = lexer.next(); token.kind() != TokenKind.END_OF_TEXT; token = lexer.next()) {
            if (token.kind() == TokenKind.NAME && before != TokenKind.DOT) {
                lines.remove(token.value());
                lines.put(token.value(), first - 1 + part.lineAt(token.start()));
            }
            before = token.kind();
        }

        Lookup lookup = new Lookup(build, state, call);
        // Until a function has a result, its name in the source is mostly a call.
        unit.info()
                .debug()
                .routineOf(call.pc() - unit.codeBase())
                .filter(routine -> routine.kind() == Scope.Kind.FUNCTION)
                .flatMap(routine -> lookup.variable(routine.name()))
                .filter(result -> state.peek(result.address())
                        .filter(cell -> cell.kind() == CellKind.UNDEFINED)
                        .isPresent())
                .ifPresent(result -> lines.remove(Names.key(result.name())));
        Map<Integer, List<Message>> values = new HashMap<>();
        // Arrays and records come last, since the end of a line is what gets cut.
        lines.keySet().stream()
                .filter(name -> lookup.constant(name).isEmpty())
                .flatMap(name -> lookup.variable(name).stream())
                .sorted(Comparator.comparing(variable -> !variable.type().isScalar()))
                .forEach(variable -> values.computeIfAbsent(
                                lines.get(Names.key(variable.name())), unused -> new ArrayList<>())
                        .add(Message.of(
                                "watch.inline",
                                variable.name(),
                                Values.at(state, variable.type(), variable.address()))));
        return values;
    }

    /**
     * Whether the word at a position stands for what that name means to the code of a line. A field does not, nor does
     * another routine's variable of the same name, nor a constant.
     */
    public static boolean isInSight(Compilation compiled, Position word, int line) {
        SourceText source = compiled.source();
        List<Definition> visible = compiled.index().visibleOn(source.span(Place.ofLine(source.name(), line)));
        return compiled.index()
                .definitionAt(source.span(new Place(source.name(), word, 0)).start())
                .filter(meant -> meant.constant() == null && visible.contains(meant))
                .isPresent();
    }

    /** Where the code of the routine, or of the program's body, begins. */
    private static int firstLine(PlacedUnit unit, int pc) {
        DebugData debug = unit.info().debug();
        int afterRoutines =
                unit.info().routines().stream().mapToInt(CodeRange::end).max().orElse(0);
        int offset = pc - unit.codeBase();
        return debug.lineOf(
                debug.routineOf(offset).map(routine -> routine.code().start()).orElse(Math.min(offset, afterRoutines)));
    }
}
