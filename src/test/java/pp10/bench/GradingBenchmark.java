package pp10.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import pp10.cli.Shell;

/** Times {@code ./pp10 test} on 500 small submissions with 10 tests each, as a whole process. */
public final class GradingBenchmark {
    private static final int SUBMISSIONS = 500;
    private static final int TESTS = 10;

    private GradingBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("pp10-grading");
        Shell shell = new Shell(folder);
        Shell lesson = new Shell(Path.of("projects-examples/cycle"));
        List<String> command =
                new ArrayList<>(List.of(Path.of("pp10").toAbsolutePath().toString(), "test", "--tests", "marking"));
        for (int test = 0; test < TESTS; test++) {
            shell.write("marking/" + test + ".in", test * 101 + "\n")
                    .write("marking/" + test + ".out", (1 - test % 2) + "\n");
        }
        for (int student = 0; student < SUBMISSIONS; student++) {
            for (String file : List.of("main.pp", "evens.pp", "odds.pp")) {
                shell.write("s" + student + "/" + file, "{ " + student + " }\n" + lesson.read(file));
            }
            command.add("s" + student);
        }
        for (int round = 0; round < 3; round++) {
            long start = System.nanoTime();
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            List<String> report = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            process.waitFor();
            System.out.printf(
                    Locale.ROOT, "%s in %.2f s%n", report.get(report.size() - 1), (System.nanoTime() - start) / 1e9);
        }
        org.assertj.core.util.Files.delete(folder.toFile());
    }
}
