package pp10.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Races a build of the big project against a clean one by Free Pascal, and times the other commands on it. */
public final class BuildBenchmark {
    private BuildBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        try (Race race = new Race()) {
            String ours = BigProject.write(race.scratch.resolve("pp"), false).toString();
            Path theirs = BigProject.write(race.scratch.resolve("pas"), true);
            String executable = race.scratch + "/main.ppx";
            race.run(
                    "link",
                    5,
                    List.of("./pp10", "link", ours, "-o", executable),
                    List.of("fpc", "-Cr", "-Co", "-B", "-FE" + race.scratch, theirs + "/main.pas"));
            race.requireSameOutput(List.of("./pp10", "run", executable), List.of(race.scratch + "/main"));
            time(race, "check", ours);
            time(race, "run", ours);
            time(race, "run", executable);
            time(race, "dump", executable);
            time(race, "link", ours, "--map");
            time(race, "graph", ours, "--of", "calls");
        }
    }

    private static void time(Race race, String... words) throws IOException {
        List<String> command =
                Stream.concat(Stream.of("./pp10"), Stream.of(words)).toList();
        double[] seconds = {race.execute(command), race.execute(command), race.execute(command)};
        System.out.printf(
                Locale.ROOT,
                "%-24s %6.3f s%n",
                String.join(" ", words).replace(race.scratch + "/", ""),
                Race.median(seconds));
    }
}
