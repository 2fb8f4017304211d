package pp10.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import pp10.workbench.WindowRehearsal;

/**
 * Does what the usual commands do, with nobody watching. The launcher runs this once, to learn which classes and
 * lambdas they need and put them in an archive. A class that is missing from it costs the opening of the jar.
 */
public final class Rehearsal {
    private static final String MODULE = """
            module tally;
            export : total, add;
            var total: integer;
            procedure add(var sum: integer; n: integer);
            begin sum := sum + n end;
            """;

    /** It uses most of the language, and runs for long enough to be translated. */
    private static final String PROGRAM = """
            program main;
            import from tally : var total: integer, procedure add(var sum: integer; n: integer);
            const size = 300;
            type link = ^node; node = record key: integer; next: link end;
            var roots: array[1..size, 0..1] of real; i, j, unused: integer; p: link; c: char;
            function depth(n: integer): integer;
              function less: integer; begin less := n - 1 end;
            begin if (n < 1) or not (n > 0) then depth := 0 else depth := 1 + depth(less) end;
            function fib(n: integer): integer;
            begin if n < 2 then fib := n else fib := fib(n - 1) + fib(n - 2) end;
            begin
              read(j);
              for i := 1 to size do
              begin
                new(p); p^.key := depth(i) div 2; add(total, p^.key + fib(10)); p^.next := nil; if p <> nil then dispose(p);
                roots[i, i mod 2] := sqrt(i) * 0.5 / j;
                repeat j := j + 1 until true;
                while j > 9 do j := j - 2;
                case j of 1: c := 'a'; else c := 'b' end;
                writeln(i:4, ' ', c, roots[i, i mod 2]:8:2, roots[i, i mod 2], trunc(1.5))
              end;
              write(total div 0)
            end.
            """;

    private static final List<String> COMMANDS = List.of(
            "run main.pp",
            "run . --max-steps 1000 --timeout 10",
            "run alone/alone.pp",
            "check alone/wrong.pp",
            "link . -o main.ppx",
            "run main.ppx",
            "test .");

    private Rehearsal() {}

    /** Takes the jar and a folder to write in. With a project's folder after these, it rehearses the window instead. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        boolean isWindow = arguments.length > 2;
        loadClasses(
                arguments[0],
                isWindow ? "pp10/.*|org/fife/ui/autocomplete/.*" : "pp10/(?!workbench|scene).*|org/objectweb/.*");
        if (isWindow) {
            WindowRehearsal.start(Path.of(arguments[2]), Path.of(arguments[1]));
        } else {
            runCommands(Path.of(arguments[1], "project"), OutputStream.nullOutputStream());
        }
    }

    /** Returns the status of each. */
    static List<Integer> runCommands(Path folder, OutputStream out) throws IOException {
        Files.createDirectories(folder.resolve("tests"));
        Files.createDirectories(folder.resolve("alone"));
        Files.writeString(folder.resolve("main.pp"), PROGRAM);
        Files.writeString(folder.resolve("tally.pp"), MODULE);
        Files.writeString(folder.resolve("tests/one.in"), "2");
        Files.writeString(folder.resolve("tests/one.out"), "");
        Files.writeString(folder.resolve("alone/alone.pp"), "program alone; begin write(1) end.");
        Files.writeString(folder.resolve("alone/wrong.pp"), "program wrong; var x; begin y := 1 write(x) end.");
        Files.writeString(folder.resolve("pp10.toml"), "main = \"main.pp\"");
        List<Integer> statuses = new ArrayList<>();
        for (String command : COMMANDS) {
            InputStream in = new ByteArrayInputStream(new byte[] {'2'});
            Terminal terminal = new Terminal(folder, in, out, out, Locale.getDefault(), Terminal.Screen.NONE);
            statuses.add(Cli.execute(terminal, command.split(" ")));
        }
        return statuses;
    }

    private static void loadClasses(String jar, String names) throws IOException, ClassNotFoundException {
        try (JarFile file = new JarFile(jar)) {
            for (JarEntry entry : Collections.list(file.entries())) {
                if (entry.getName().endsWith(".class") && entry.getName().matches(names)) {
                    String name = entry.getName().replace(".class", "").replace('/', '.');
                    Class.forName(name, false, Rehearsal.class.getClassLoader());
                }
            }
        }
    }
}
