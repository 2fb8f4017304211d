package pp10;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the {@code pp10} script, with small scripts standing in for Maven and the JDK. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class LauncherTest {
    /** It makes a "jar" that holds the number of its build, and it can be made to wait or to fail. */
    private static final String MAVEN = """
            echo build >>"$NOTES/builds"
            echo "Maven talks"
            while [ -e "$NOTES/hold" ]; do sleep 0.05; done
            if [ -e "$NOTES/fail" ]; then exit 1; fi
            for word; do case $word in -Dpp10.target=*) target=${word#*=} ;; esac; done
            echo "jar $(grep -c build "$NOTES/builds")" >"$target/pp10.jar"
            """;
    /** It prints the jar, its folder and each argument, copies its input, and ends with a status of its own. */
    private static final String JAVA = """
            case $1 in -Dpp10.terminal=*) ;; *) exit 0 ;; esac # A rehearsal, for the class archive
            while [ "$1" != -jar ] && [ "$1" != -cp ]; do shift; done
            cat "$2"
            if [ "$1" = -jar ]; then shift 2; else shift 3; fi
            pwd -P
            for word; do echo "[$word]"; done
            cat
            exit 7
            """;

    private static final String JAVAC = "echo asked >>\"$NOTES/checks\"\necho javac %s\n";

    /** Every command of the system, less Maven and the JDK. */
    @TempDir
    static Path system;

    private final List<Process> started = new ArrayList<>();
    private Path temp;
    private Path clone;
    private Path tools;
    private Path script;
    private String language = "C";

    private record Result(int status, List<String> out, String err) {}

    @BeforeAll
    static void linkSystemCommands() throws IOException {
        for (String folder : List.of("/bin", "/usr/bin")) {
            try (Stream<Path> commands = Files.list(Path.of(folder))) {
                for (Path command : commands.toList()) {
                    Path link = system.resolve(command.getFileName());
                    if (!Set.of("java", "javac", "mvn")
                                    .contains(link.getFileName().toString())
                            && !Files.isSymbolicLink(link)) {
                        Files.createSymbolicLink(link, command);
                    }
                }
            }
        }
    }

    /** JUnit would log a warning for each link. */
    @AfterAll
    static void unlinkSystemCommands() throws IOException {
        try (Stream<Path> links = Files.list(system)) {
            for (Path link : links.toList()) {
                Files.delete(link);
            }
        }
    }

    @BeforeEach
    void makeClone(@TempDir Path folder) throws IOException {
        temp = folder.toRealPath();
        clone = temp.resolve("my clone");
        for (String part : List.of("src/main", "resources", "projects-examples", "docs")) {
            Files.createDirectories(clone.resolve(part));
        }
        Files.writeString(clone.resolve("pom.xml"), "");
        Files.writeString(clone.resolve("src/main/Main.java"), "");
        script = Files.copy(Path.of("pp10"), clone.resolve("pp10"), StandardCopyOption.COPY_ATTRIBUTES);
        tools = Files.createDirectory(temp.resolve("tools"));
        tool("mvn", MAVEN);
        tool("java", JAVA);
        tool("javac", JAVAC.formatted("17.0.2"));
    }

    @AfterEach
    void stopCopies() throws IOException {
        Files.deleteIfExists(temp.resolve("hold"));
        started.forEach(Process::destroy);
    }

    @Test
    void itRunsInTheCallersFolderWithItsArgumentsInputAndStatus() throws Exception {
        Process process = start("run", "two words.pp", "*", "");
        process.getOutputStream().write("typed\n".getBytes(StandardCharsets.UTF_8));
        Result result = finish(process);
        assertThat(result.out())
                .containsExactly("jar 1", temp.toString(), "[run]", "[two words.pp]", "[*]", "[]", "typed");
        assertThat(result.status()).isEqualTo(7);
        assertThat(result.err()).isEqualTo("pp10: building, which takes a moment...\n");
    }

    @Test
    void itFindsItsCloneThroughAChainOfLinks() throws Exception {
        Files.createSymbolicLink(tools.resolve("relative"), Path.of("../my clone/pp10"));
        script = Files.createSymbolicLink(temp.resolve("absolute"), tools.resolve("relative"));
        assertThat(run().out()).startsWith("jar 1");
        assertThat(clone.resolve("target")).isDirectory();
    }

    @Test
    void aFreshJarIsKeptAndAStaleOneIsBuiltAgain() throws Exception {
        run();
        assertThat(run()).isEqualTo(new Result(7, List.of("jar 1", temp.toString(), "[--version]"), ""));
        ageClone();
        Files.writeString(clone.resolve("src/main/Main.java"), "changed");
        assertThat(run().out()).startsWith("jar 2");
        ageClone();
        Files.delete(clone.resolve("src/main/Main.java"));
        assertThat(run().out()).startsWith("jar 3");
    }

    @Test
    void twoCopiesAtOnceBuildOnce() throws Exception {
        Files.createFile(temp.resolve("hold"));
        Process first = start("--version");
        Process second = start("--version");
        // Once both have asked for the compiler's version, both have seen that there is no jar.
        while (notes("checks") < 2 || notes("builds") < 1) {
            assertThat(Thread.interrupted()).as("the time is up").isFalse();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
        Files.delete(temp.resolve("hold"));
        assertThat(finish(first).out()).startsWith("jar 1");
        assertThat(finish(second).out()).startsWith("jar 1");
        assertThat(notes("builds")).isOne();
    }

    @Test
    void aFailedBuildShowsItsOutputAsAnErrorAndIsTriedAgain() throws Exception {
        Files.createFile(temp.resolve("fail"));
        assertRefused("Maven talks\npp10: the build failed");
        Files.delete(temp.resolve("fail"));
        assertThat(run().out()).startsWith("jar 2");
    }

    @Test
    void aMissingMavenIsNamedInTheUsersLanguageButOnlyIfItIsNeeded() throws Exception {
        Files.delete(tools.resolve("mvn"));
        assertRefused("Maven is missing");
        language = "fr_FR.UTF-8";
        assertRefused("Maven est introuvable");
        tool("mvn", MAVEN);
        run();
        Files.delete(tools.resolve("mvn"));
        assertThat(run().out()).startsWith("jar 1");
    }

    @Test
    void anOldJdkOrNoneIsNamed() throws Exception {
        tool("javac", JAVAC.formatted("1.8.0_402"));
        assertRefused("a JDK, version 17 or later, is needed");
        Files.delete(tools.resolve("javac"));
        assertRefused("a JDK, version 17 or later, is needed");
        tool("javac", JAVAC.formatted("25"));
        Files.delete(tools.resolve("java"));
        assertRefused("a JDK, version 17 or later, is needed");
    }

    private void assertRefused(String words) throws Exception {
        Result result = run();
        assertThat(result.err()).contains(words);
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(2);
    }

    /** So that what is changed next is newer than the jar, however coarse the clock. */
    private void ageClone() throws IOException {
        try (Stream<Path> files = Files.walk(clone)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.parse("2020-01-01T00:00:00Z")));
            }
        }
    }

    private void tool(String name, String body) throws IOException {
        Path file = Files.writeString(tools.resolve(name), "#!/bin/sh\n" + body);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private int notes(String name) throws IOException {
        return Files.exists(temp.resolve(name))
                ? Files.readAllLines(temp.resolve(name)).size()
                : 0;
    }

    private Result run() throws Exception {
        return finish(start("--version"));
    }

    private Process start(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(script.toString()), Stream.of(arguments))
                .toList());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        tools + ":" + system,
                        "NOTES",
                        temp.toString(),
                        "HOME",
                        temp.toString(),
                        "LANG",
                        language));
        Process process = builder.directory(temp.toFile()).start();
        started.add(process);
        return process;
    }

    /** What they print is far less than a pipe holds. */
    private static Result finish(Process process) throws Exception {
        process.getOutputStream().close();
        int status = process.waitFor();
        return new Result(
                status,
                new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .toList(),
                new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
    }
}
