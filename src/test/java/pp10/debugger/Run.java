package pp10.debugger;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pp10.debugger.breakpoints.Breakpoint;
import pp10.debugger.memory.Folding;
import pp10.debugger.memory.MemoryMap;
import pp10.debugger.memory.Rows;
import pp10.debugger.watch.Watch;
import pp10.debugger.watch.WatchException;
import pp10.linker.LinkOptions;
import pp10.loader.LoadOptions;
import pp10.project.Build;
import pp10.project.Builds;
import pp10.project.BuiltFile;
import pp10.project.InputFile;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.source.SourceText;

/** A program under the debugger, with short ways to move it and to look at it. */
public final class Run {
    public static final String FACTORIAL_MAIN = """
            program main;
            import from maths : calls, function fact(n: integer): integer;
            var k: integer;
            begin
              write('k? ');
              read(k);
              writeln(fact(k));
              writeln(calls)
            end.
            """;

    public static final String FACTORIAL_MATHS = """
            module maths;
            export : fact, calls;
            var calls;

            function fact(n: integer): integer;
            begin
              calls := calls + 1;
              { the base case }
              if n <= 1 then
                fact := 1
              else
                fact := n * fact(n - 1)
            end;
            """;

    /** Nested routines, a var parameter, a simple procedure, sub-blocks, arrays, records, reals, the heap and input. */
    public static final String EVERYTHING = """
            program main;
            type list = ^node; node = record value: integer; next: list end;
            var head, cell: list; table: array[1..4] of integer; n, i: integer; mean: real;
            procedure tally;
            begin
              begin var twice: integer;
                twice := 2 * i;
                table[i mod 4 + 1] := twice
              end
            end;
            function total(p: list): integer;
            var sum: integer;
              procedure add(var into: integer; amount: integer);
              begin
                into := into + amount
              end;
            begin
              sum := 0;
              if p <> nil then
              begin var rest: integer;
                rest := total(p^.next);
                add(sum, rest + p^.value)
              end;
              total := sum
            end;
            begin
              read(n);
              for i := 1 to n do
              begin
                new(cell); read(cell^.value); cell^.next := head; head := cell;
                tally;
                if i mod 3 = 0 then
                begin
                  head := cell^.next; dispose(cell)
                end;
                writeln(i, ': ', total(head))
              end;
              mean := 1.0 * total(head) / n;
              writeln(mean)
            end.
            """;

    public static final String EVERYTHING_INPUT = "7\n1 2\n3\n4 5 6\n7\n";

    public final Program program;
    public final Keyboard keyboard = new Keyboard();
    public final Debugger debugger;

    public Run(Build build, LoadOptions options, HistoryLimits limits) {
        Objects.requireNonNull(build.executable(), () -> build.diagnostics().toString());
        program = new Program(build.load(build.executable(), options).image(), build);
        debugger = new Debugger(program, keyboard, limits);
    }

    /** Checkpoints are close together, so that even a small test crosses many. */
    public static Run of(String... sources) {
        return new Run(build(sources), LoadOptions.DEFAULT, new HistoryLimits(1 << 20, 16));
    }

    public static Run factorial(int k) {
        return of(FACTORIAL_MAIN, FACTORIAL_MATHS).given(k + "\n");
    }

    /** Each file is named after its unit. */
    public static Build build(String... sources) {
        List<BuiltFile> files = Stream.of(sources)
                .map(text -> {
                    Matcher header =
                            Pattern.compile("(?:program|module) (\\w+)").matcher(text);
                    String name = header.find() ? header.group(1) + ".pp" : "listing.pcode";
                    return BuiltFile.of(InputFile.of(Path.of(name), new SourceText(name, text)));
                })
                .toList();
        return Builds.of(files, LinkOptions.DEFAULT);
    }

    public Run given(String input) {
        keyboard.feed(input);
        return this;
    }

    public Run forward(Move move) {
        debugger.move(move, true);
        return this;
    }

    public Run back(Move move) {
        debugger.move(move, false);
        return this;
    }

    public Run to(String file, int line) {
        BitSet addresses = new BitSet();
        program.addressesOf(breakpoint(file, line, "")).forEach(addresses::set);
        debugger.runTo(addresses, true);
        return this;
    }

    public Run breakAt(String file, int line, String condition) {
        debugger.setTraps(program.traps(List.of(breakpoint(file, line, condition)), List.of()));
        return this;
    }

    public Breakpoint breakpoint(String file, int line, String condition) {
        return new Breakpoint(
                file, program.compiled(file).orElseThrow().text(), line, Breakpoint.WHOLE_LINE, condition);
    }

    public Moment moment() {
        return debugger.moment();
    }

    public String console() {
        return moment().transcript().text();
    }

    /** As in {@code maths.pp:7 fact(3)}. */
    public String where() {
        Moment moment = moment();
        return program.placeOf(moment.state().pc())
                        .map(Place::toString)
                        .orElse("@" + moment.state().pc()) + " "
                + moment.memory().calls().get(0).title(moment.state());
    }

    public String notice() {
        return moment().notice() == null ? "" : Messages.ENGLISH.text(moment().notice());
    }

    public String caption() {
        return Messages.ENGLISH.text(moment().last().caption());
    }

    /** The value of an expression in the innermost call, or why it has none. */
    public String watch(String expression) {
        try {
            return Messages.ENGLISH.text(read(expression).value());
        } catch (WatchException e) {
            return Messages.ENGLISH.text(e.reason());
        }
    }

    public Watch.Reading read(String expression) throws WatchException {
        return new Watch(expression, program.build())
                .read(moment().state(), moment().memory().calls().get(0));
    }

    /** One line for each block, from the bottom up: {@code fact(3): result=undefined n=3}. */
    public List<String> picture() {
        return picture(new Folding());
    }

    public List<String> picture(Folding folding) {
        MemoryMap memory = moment().memory();
        Rows rows = new Rows(memory, folding);
        return IntStream.range(0, memory.blocks().size())
                .mapToObj(block ->
                        Messages.ENGLISH.text(memory.blocks().get(block).title(memory.state())) + ":"
                                + IntStream.range(rows.startOf(block), rows.startOf(block + 1))
                                        .mapToObj(rows::get)
                                        .map(row -> " " + Messages.ENGLISH.text(row.label(memory)) + "="
                                                + Messages.ENGLISH.text(row.value(memory)))
                                        .collect(Collectors.joining()))
                .toList();
    }
}
