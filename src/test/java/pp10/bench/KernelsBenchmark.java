package pp10.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Races each kernel, or those named, against the same algorithm in Lua 5.4. */
public final class KernelsBenchmark {
    private static final Path KERNELS = Path.of("benchmarks/kernels");
    private static final int NUMBERS_TO_READ = 5_000_000;
    private static final int ROUNDS = 3;

    private KernelsBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        List<Double> ratios = new ArrayList<>();
        try (Race race = new Race()) {
            Files.writeString(race.input, numbers());
            for (String name : arguments.length > 0 ? List.of(arguments) : names()) {
                ratios.add(run(race, name, KERNELS.resolve(name + ".pp"), name));
                if (name.equals("dice")) {
                    ratios.add(run(race, "dice, shared", linkedToSharedLibrary(race), name));
                }
            }
        }
        double mean = Math.exp(ratios.stream().mapToDouble(Math::log).average().orElseThrow());
        System.out.printf(Locale.ROOT, "geometric mean %.2f%n", mean);
    }

    private static double run(Race race, String title, Path program, String name) throws IOException {
        List<String> ours = List.of("./pp10", "run", program.toString());
        List<String> lua = List.of("lua5.4", KERNELS.resolve(name + ".lua").toString());
        race.requireSameOutput(ours, lua);
        return race.run(title, ROUNDS, ours, lua);
    }

    private static Path linkedToSharedLibrary(Race race) throws IOException {
        String library = race.scratch.resolve("chance.pps").toString();
        Path executable = race.scratch.resolve("dice.ppx");
        race.execute(List.of("./pp10", "link", "--shared", KERNELS + "/chance.pp", "-o", library));
        race.execute(List.of("./pp10", "link", KERNELS + "/dice.pp", library, "-o", executable.toString()));
        return executable;
    }

    private static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(KERNELS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".lua"))
                    .map(name -> name.replace(".lua", ""))
                    .sorted()
                    .toList();
        }
    }

    private static String numbers() {
        return new Random(1)
                .ints(NUMBERS_TO_READ, 0, 1_000_000)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining("\n", NUMBERS_TO_READ + "\n", "\n"));
    }
}
