package pp10.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes random programs that are well typed, end soon, draw no fault and read no input. They use routines (nested and
 * recursive ones too), arrays, records, pointers and reals, and they are also valid for Free Pascal, given 64-bit
 * integers. Numbers stay small because every store reduces them, and functions change no global.
 */
public final class ProgramGenerator {
    static final String TYPES = """
            const size = 5;
            type row = array[-2..size - 3] of integer;
              link = ^node;
              node = record key: integer; weight: real; cells: row; next: link end;
            """;

    private static final List<String> KINDS = List.of("integer", "integer", "real", "boolean", "char", "row", "node");

    private record Variable(String name, String type, boolean writable) {}

    private record Signature(String name, List<String> parameters, String result) {}

    private final Random random;
    private final List<Variable> variables = new ArrayList<>();
    private final List<Signature> routines = new ArrayList<>();
    private int names;
    private int callsLeft;
    private int firstWritable;
    private boolean inFunction;
    private Deque<String> counters = new ArrayDeque<>();

    private ProgramGenerator(long seed) {
        random = new Random(seed);
    }

    public static GeneratedProgram generate(long seed) {
        return new ProgramGenerator(seed).program();
    }

    private GeneratedProgram program() {
        List<GeneratedProgram.Item> items = new ArrayList<>();
        for (String type : KINDS) {
            String name = declare(type);
            items.add(
                    new GeneratedProgram.Item(name, "var " + name + ": " + type, "var " + name + ": " + type + ";\n"));
        }
        items.add(new GeneratedProgram.Item("head", "var head: link", "var head: link;\n"));
        items.add(new GeneratedProgram.Item(
                "wrap",
                "function wrap(n: integer): integer",
                "function wrap(n: integer): integer;\nbegin wrap := abs(n) mod size - 2 end;\n"));
        for (int i = 2 + random.nextInt(5); i > 0; i--) {
            items.add(routine("", 0));
        }
        String last = "show" + names++;
        StringBuilder show = new StringBuilder("procedure " + last + ";\nvar p: link;\nbegin\n");
        variables.forEach(variable -> show.append("  ").append(print(variable)).append(";\n"));
        show.append(
                "  while head <> nil do\n  begin\n    p := head;\n    head := p^.next;\n    writeln(p^.key);\n    dispose(p)\n  end\nend;\n");
        items.add(new GeneratedProgram.Item(last, "procedure " + last, show.toString()));
        counters = new ArrayDeque<>(List.of("i", "j"));
        callsLeft = 8;
        StringBuilder calls = new StringBuilder();
        for (Signature routine : routines) {
            calls.append("  ")
                    .append(routine.result().isEmpty() ? call(routine) : store(routine.result(), call(routine)))
                    .append(";\n");
        }
        return new GeneratedProgram(
                items,
                "var i, j: integer;\nbegin\n" + statements("  ", 6, 2) + ";\n" + calls + "  " + last + "\nend.\n");
    }

    private String declare(String type) {
        String name = "v" + names++;
        variables.add(new Variable(name, type, true));
        return name;
    }

    /** Each routine takes a depth first, which bounds its recursion. */
    private GeneratedProgram.Item routine(String indent, int nesting) {
        int outerVariables = variables.size();
        int outerRoutines = routines.size();
        int outerWritable = firstWritable;
        boolean outerInFunction = inFunction;
        String name = "r" + names++;
        String result = inFunction || random.nextBoolean() ? pick(KINDS) : "";
        inFunction = !result.isEmpty();
        firstWritable = inFunction ? outerVariables : firstWritable;
        List<String> parameters = new ArrayList<>();
        StringBuilder heading = new StringBuilder((inFunction ? "function " : "procedure ") + name + "(depth: integer");
        for (int i = random.nextInt(3); i > 0; i--) {
            String type = pick(KINDS);
            String mode = !inFunction && random.nextBoolean() ? "var " : "";
            parameters.add(mode + type);
            heading.append("; ").append(mode).append(declare(type)).append(": ").append(type);
        }
        heading.append(inFunction ? "): " + result : ")");
        StringBuilder text = new StringBuilder(indent + heading + ";\n" + indent + "var i, j: integer;\n");
        StringBuilder start = new StringBuilder();
        callsLeft = 0;
        for (String type : List.of("integer", pick(KINDS), pick(KINDS))) {
            String value = expression(type, 1);
            String local = declare(type);
            text.append(indent + "  " + local + ": " + type + ";\n");
            start.append(indent + "  " + local + " := " + reduced(type, value) + ";\n");
        }
        if (nesting < 2 && random.nextInt(3) == 0) {
            text.append(routine(indent + "  ", nesting + 1).text());
        }
        counters = new ArrayDeque<>(List.of("i", "j"));
        callsLeft = 1;
        text.append(indent + "begin\n" + start + statements(indent + "  ", 3, 2) + ";\n");
        Signature callable = new Signature(name, parameters, result);
        String again = call(callable).replaceFirst("\\(\\d", "(depth - 1");
        text.append(
                indent + "  if depth > 0 then\n" + indent + "    " + (inFunction ? name + " := " : "") + again + "\n");
        if (inFunction) {
            text.append(indent + "  else\n" + indent + "    " + name + " := " + reduced(result, expression(result, 2))
                    + "\n");
        }
        variables.subList(outerVariables, variables.size()).clear();
        routines.subList(outerRoutines, routines.size()).clear();
        routines.add(callable);
        firstWritable = outerWritable;
        inFunction = outerInFunction;
        return new GeneratedProgram.Item(name, heading.toString(), text + indent + "end;\n");
    }

    private String statements(String indent, int most, int depth) {
        return IntStream.rangeClosed(0, random.nextInt(most))
                .mapToObj(i -> indent + statement(indent, depth))
                .collect(Collectors.joining(";\n"));
    }

    private String block(String indent, int depth) {
        return "\n" + indent + "begin\n" + statements(indent + "  ", 2, depth - 1) + "\n" + indent + "end";
    }

    private String statement(String indent, int depth) {
        int choice = random.nextInt(depth == 0 ? 4 : counters.isEmpty() ? 6 : 9);
        List<Signature> procedures =
                routines.stream().filter(routine -> routine.result().isEmpty()).toList();
        if (choice == 0 && !inFunction) {
            return "writeln(" + expression("integer", 2) + ":4, ' ', " + expression("char", 1) + ")";
        }
        if (choice == 1 && !inFunction) {
            return !procedures.isEmpty() && mayCall()
                    ? call(pick(procedures))
                    : "if head = nil then begin new(head); head^.next := nil; head^.key := 7 end else begin new(head^.next); head^.next^ := head^; head^.next^.next := nil; head^.key := "
                            + reduced("integer", expression("integer", 1)) + " end";
        }
        if (choice < 4) {
            String type = pick(KINDS);
            return store(type, expression(type, 2));
        }
        if (choice == 4) {
            return "if " + expression("boolean", 2) + " then" + block(indent, depth)
                    + (random.nextBoolean() ? "\n" + indent + "else" + block(indent, depth) : "");
        }
        if (choice == 5) {
            String inner = indent + "  ";
            return "case " + expression("integer", 1) + " mod 6 of\n" + inner + "-5..-2, 1:" + block(inner, depth)
                    + ";\n" + inner + "0, 3..4:" + block(inner, depth) + ";\n" + indent + "else\n"
                    + statements(inner, 2, 0) + "\n" + indent + "end";
        }
        String counter = counters.pop();
        variables.add(new Variable(counter, "integer", false));
        String body = block(indent, depth);
        variables.remove(variables.size() - 1);
        counters.push(counter);
        String step = "begin " + counter + " := " + counter + " + 1;";
        return switch (choice) {
            case 6 ->
                "for " + counter + " := wrap(" + expression("integer", 1) + ") " + pick(List.of("to 2", "downto -1"))
                        + " do" + body;
            case 7 -> "begin " + counter + " := 0; while " + counter + " < 3 do " + step + body + " end end";
            default ->
                "begin " + counter + " := 0; repeat " + counter + " := " + counter + " + 1;" + body + "\n" + indent
                        + "until " + counter + " >= 2 end";
        };
    }

    /** Calls stay out of loops, and are few, so that the run is short. */
    private boolean mayCall() {
        return counters.size() == 2 && callsLeft-- > 0;
    }

    private String store(String type, String value) {
        String target = place(type, true);
        return target.isEmpty() ? "" : target + " := " + reduced(type, value);
    }

    /** Reals stay multiples of a quarter, so that every precision computes them alike. */
    private static String reduced(String type, String value) {
        return switch (type) {
            case "integer" -> "(" + value + ") mod 1000";
            case "real" -> "trunc((" + value + ") * 4) mod 1000 / 4.0";
            default -> value;
        };
    }

    private String place(String type, boolean toWrite) {
        List<String> places = new ArrayList<>();
        for (Variable variable : variables.subList(toWrite ? firstWritable : 0, variables.size())) {
            String path = variable.type().equals(type)
                    ? ""
                    : switch (variable.type() + " " + type) {
                        case "row integer" ->
                            "[wrap("
                                    + (random.nextInt(3) == 0 ? variables.get(0).name() : random.nextInt(9)) + ")]";
                        case "node integer" -> pick(List.of(".key", ".cells[-1]", ".cells[2]"));
                        case "node real" -> ".weight";
                        case "node row" -> ".cells";
                        default -> null;
                    };
            if (path != null && (variable.writable() || !toWrite)) {
                places.add(variable.name() + path);
            }
        }
        return places.isEmpty() ? "" : pick(places);
    }

    private String call(Signature routine) {
        StringBuilder call = new StringBuilder(routine.name() + "(" + random.nextInt(2));
        for (String parameter : routine.parameters()) {
            call.append(", ")
                    .append(
                            parameter.startsWith("var ")
                                    ? place(parameter.substring(4), true)
                                    : reduced(parameter, expression(parameter, 1)));
        }
        return call + ")";
    }

    private String expression(String type, int depth) {
        List<Signature> functions = routines.stream()
                .filter(routine -> routine.result().equals(type))
                .toList();
        if (depth > 0 && !functions.isEmpty() && random.nextInt(3) == 0 && mayCall()) {
            return call(pick(functions));
        }
        List<String> forms = switch (type) {
            case "integer" ->
                depth == 0
                        ? List.of("" + random.nextInt(100))
                        : List.of(
                                "(I + I)",
                                "(I - I * 3)",
                                "(I * I)",
                                "(I div 7)",
                                "(I mod (abs(I) + 1))",
                                "(-I)",
                                "sqr(I mod 30)",
                                "ord(C)",
                                "ord(B)",
                                "trunc(R)",
                                "round(R + 0.125)");
            case "real" ->
                depth == 0
                        ? List.of("1.5", "0.25", "12.0")
                        : List.of("(R + R)", "(I - R)", "(R * I)", "abs(R)", "(-R)", "sqrt(sqr(I mod 9))");
            case "boolean" ->
                depth == 0
                        ? List.of("true", "false")
                        : List.of(
                                "(I < I)",
                                "(I <> I)",
                                "(R >= I)",
                                "(R = R)",
                                "(C <= C)",
                                "(B and B)",
                                "(B or B)",
                                "(not B)",
                                "(B > B)",
                                "odd(I)",
                                "((head <> nil) and (head^.key > I))");
            case "char" -> depth == 0 ? List.of("'k'") : List.of("chr(97 + abs(I) mod 26)");
            default -> List.of();
        };
        if (forms.isEmpty() || random.nextInt(3) < (depth == 0 ? 2 : 1)) {
            // A global char starts as chr(0), which is no fit thing to print.
            return type.equals("char") ? "chr(65 + ord(" + place(type, false) + ") mod 26)" : place(type, false);
        }
        Map<String, String> holes = Map.of("I", "integer", "R", "real", "B", "boolean", "C", "char");
        return Pattern.compile("[IRBC]")
                .matcher(pick(forms))
                .replaceAll(hole -> expression(holes.get(hole.group()), depth - 1));
    }

    private static String print(Variable variable) {
        String statement = switch (variable.type()) {
            case "real" -> "writeln(V:9:2)";
            case "boolean", "char" -> "writeln(ord(V))";
            case "row" -> "writeln(V[-2]:5, V[-1]:5, V[0]:5, V[1]:5, V[2]:5)";
            case "node" -> "writeln(V.key:5, V.weight:9:2, V.cells[-1]:5, V.cells[2]:5)";
            default -> "writeln(V)";
        };
        return statement.replace("V", variable.name());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
