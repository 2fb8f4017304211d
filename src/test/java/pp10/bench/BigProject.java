package pp10.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Writes a program of 200 modules and 100,000 lines, in PP or in Free Pascal. The routines' text is the same. */
final class BigProject {
    private static final int MODULES = 200;
    private static final int FUNCTIONS = 24;

    private static final String FUNCTION = """
            function step%1$dx%2$d(x: integer): integer;
            var i, sum: integer;
                p: pair;
            begin
              p.first := x mod %3$d;
              p.second := mix%6$d(x, %4$d);
              sum := 0;
              for i := 1 to 8 do
                if (p.first + i) mod %5$d = 0 then
                  sum := sum + cells[i] * %3$d
                else
                  cells[i] := (cells[i] + p.second * i) mod %4$d;
              while p.first > %5$d do
              begin
                p.first := p.first div 2;
                calls%6$d := calls%6$d + 1
              end;
              step%1$dx%2$d := (sum + p.first + p.second) mod 1000003
            end;

            """;

    private final boolean isPascal;
    private final StringBuilder text = new StringBuilder();

    private BigProject(boolean isPascal) {
        this.isPascal = isPascal;
    }

    static Path write(Path folder, boolean isPascal) throws IOException {
        Files.createDirectories(folder);
        new BigProject(isPascal).program().save(folder, "main");
        for (int module = 0; module < MODULES; module++) {
            new BigProject(isPascal).module(module).save(folder, "m" + module);
        }
        return folder;
    }

    private BigProject program() {
        add("program main;\n");
        imports(IntStream.range(0, MODULES).toArray(), "total%1$d(x");
        add("var x: integer;\nbegin\n  x := 1;\n");
        IntStream.range(0, MODULES).forEach(module -> add("  x := total%1$d(x + %1$d);\n", module));
        IntStream.range(0, MODULES).forEach(module -> add("  writeln(x + calls%d);\n", module));
        return add("end.\n");
    }

    private BigProject module(int module) {
        Random random = new Random(module);
        int[] others = random.ints(0, Math.max(1, module))
                .distinct()
                .limit(Math.min(module, 3))
                .toArray();
        String mix = "function mix" + module + "(a, b: integer): integer;\n";
        String total = "function total" + module + "(x: integer): integer;\n";
        add(
                isPascal
                        ? "unit m%1$d;\ninterface\nvar calls%1$d: integer;\n" + mix + total + "implementation\n"
                        : "module m%d;\n",
                module);
        imports(others, "mix%1$d(a, b");
        add(isPascal ? "" : "export : calls%1$d, mix%1$d, total%1$d;\nvar calls%1$d: integer;\n", module);
        add("type pair = record first, second: integer end;\nvar cells: array[1..8] of integer;\n\n");
        add(mix + "begin\n  mix%d := (a * %d + b) mod 1000003\nend;\n\n", module, module + 3);
        for (int i = 0; i < FUNCTIONS; i++) {
            int other = others.length == 0 ? module : others[i % others.length];
            add(
                    FUNCTION,
                    module,
                    i,
                    random.nextInt(100, 1000),
                    random.nextInt(1000, 10_000),
                    random.nextInt(2, 10),
                    other);
        }
        add(total + "begin\n");
        for (int i = 0; i < FUNCTIONS; i += 4) {
            add(
                    "  x := step%1$dx%2$d(step%1$dx%3$d(step%1$dx%4$d(step%1$dx%5$d(x))));\n",
                    module, i, i + 1, i + 2, i + 3);
        }
        return add("  total%d := x\nend;\n" + (isPascal ? "end.\n" : ""), module);
    }

    private void imports(int[] modules, String function) {
        for (int i = 0; i < modules.length; i++) {
            String pascal = (i == 0 ? "uses" : "    ") + " m%d" + (i == modules.length - 1 ? ";\n" : ",\n");
            String pp = "import from m%1$d : var calls%1$d: integer, function " + function + ": integer): integer;\n";
            add(isPascal ? pascal : pp, modules[i]);
        }
    }

    private BigProject add(String pattern, Object... arguments) {
        text.append(String.format(Locale.ROOT, pattern, arguments));
        return this;
    }

    private void save(Path folder, String name) throws IOException {
        String source = isPascal ? text.toString().replace("integer", "int64") : text.toString();
        Files.writeString(folder.resolve(name + (isPascal ? ".pas" : ".pp")), source);
    }
}
