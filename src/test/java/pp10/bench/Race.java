package pp10.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole processes against each other: in turn, several times, keeping the median. */
final class Race implements AutoCloseable {
    /** A folder for whatever the processes write. */
    final Path scratch = Files.createTempDirectory("pp10-benchmark");

    /** What each process reads. */
    final Path input = Files.createFile(scratch.resolve("input"));

    Race() throws IOException {
        // Builds the jar and its archive, if need be.
        execute(List.of("./pp10", "--version"));
    }

    static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The most memory that a running process has had resident. Linux only. */
    static long peakMegabytes(Process process) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(each -> each.startsWith("VmHWM"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024;
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** Prints one row, and returns the peer's time over ours. */
    double run(String title, int rounds, List<String> ours, List<String> peer) throws IOException {
        double[] ourTimes = new double[rounds];
        double[] peerTimes = new double[rounds];
        for (int i = 0; i < rounds; i++) {
            ourTimes[i] = execute(ours);
            peerTimes[i] = execute(peer);
        }
        double ratio = median(peerTimes) / median(ourTimes);
        System.out.printf(
                Locale.ROOT,
                "%-14s pp10 %6.3f s   peer %6.3f s   peer/pp10 %5.2f%n",
                title,
                median(ourTimes),
                median(peerTimes),
                ratio);
        return ratio;
    }

    void requireSameOutput(List<String> ours, List<String> peer) throws IOException {
        execute(ours);
        byte[] printed = Files.readAllBytes(scratch.resolve("output"));
        execute(peer);
        if (!Arrays.equals(printed, Files.readAllBytes(scratch.resolve("output")))) {
            throw new IllegalStateException(ours + " and " + peer + " print different things");
        }
    }

    /** Returns the seconds that a command took. */
    double execute(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(input.toFile())
                .redirectOutput(scratch.resolve("output").toFile())
                .redirectError(scratch.resolve("errors").toFile());
        long start = System.nanoTime();
        if (builder.start().onExit().join().exitValue() != 0) {
            throw new IllegalStateException(command + " failed: " + Files.readString(scratch.resolve("errors")));
        }
        return (System.nanoTime() - start) / 1e9;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(scratch)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
