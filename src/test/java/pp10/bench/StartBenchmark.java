package pp10.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;

/** Races a five-line program against a compiled Java one, and reads how much memory it takes. */
public final class StartBenchmark {
    private StartBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        try (Race race = new Race()) {
            Path ours = Files.writeString(
                    race.scratch.resolve("hello.pp"), "program hello;\nvar n;\nbegin\n  n := 6; write(n * 7)\nend.\n");
            Path theirs = Files.writeString(
                    race.scratch.resolve("Hello.java"),
                    "class Hello { public static void main(String[] words) { System.out.println(42); } }");
            ToolProvider.getSystemJavaCompiler().run(null, null, null, theirs.toString());
            List<String> java = List.of(Race.java(), "-cp", race.scratch.toString(), "Hello");
            race.run("run", 15, List.of("./pp10", "run", ours.toString()), java);
            race.run("with an option", 15, List.of("./pp10", "run", ours.toString(), "--timeout", "9"), java);

            // A process must be alive to be measured, so this one waits for input at its end.
            Files.writeString(ours, Files.readString(ours).replace("7)", "7); readln"));
            Process process = new ProcessBuilder("./pp10", "run", ours.toString()).start();
            process.inputReader().readLine();
            System.out.println("resident memory " + Race.peakMegabytes(process) + " MB");
            process.getOutputStream().close();
        }
    }
}
