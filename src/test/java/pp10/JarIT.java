package pp10;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the jar itself, so it runs after {@code mvn package}. */
@EnabledIfSystemProperty(named = "pp10.jar", matches = ".+")
@Timeout(120)
class JarIT {
    /** Files that several libraries may bring under one name, and that must all survive. */
    private static final Pattern KEPT = Pattern.compile(
            "(?i).*(licen[sc]e|notice|about[^/]*\\.html|OFL\\.txt|META-INF/services/)[^/]*(?<!\\.class|/)");

    private final Path jar = Path.of(System.getProperty("pp10.jar"));

    @Test
    void theNoticesNameExactlyTheLibrariesInTheJar() throws IOException {
        List<String> named = Pattern.compile("(?m)^\\| [^|]+ \\| (`[\\w.` -]+`) \\|")
                .matcher(Files.readString(Path.of("THIRD-PARTY-NOTICES.md")))
                .results()
                .flatMap(row -> Stream.of(row.group(1).replace("`", "").split(" ")))
                .toList();
        // Maven keeps a library in ARTIFACT/VERSION/.
        assertThat(libraries())
                .map(library -> library.getParent().getParent().getFileName().toString())
                .containsExactlyInAnyOrderElementsOf(named);
    }

    @Test
    void noLicenceAndNoServiceIsLostInTheMerge() throws IOException {
        List<String> checked = new ArrayList<>();
        try (ZipFile merged = new ZipFile(jar.toFile())) {
            for (Path path : libraries()) {
                try (ZipFile library = new ZipFile(path.toFile())) {
                    for (String name : library.stream()
                            .map(ZipEntry::getName)
                            .filter(KEPT.asMatchPredicate())
                            .toList()) {
                        assertThat(linesOf(merged, name))
                                .as("%s of %s", name, path)
                                .containsAll(linesOf(library, name));
                        checked.add(name);
                    }
                }
            }
            assertThat(linesOf(merged, "LICENSE")).contains("Copyright (c) 2027 the PP10 Workbench contributors");
            assertThat(merged.stream().map(ZipEntry::getName)).contains("THIRD-PARTY-NOTICES.md");
        }
        assertThat(checked).contains("META-INF/LICENSE", "META-INF/NOTICE.txt", "about.html");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs", "projects-examples"})
    void itHoldsOurManualAndExamplesAndNoLibrarysFilesAmongThem(String folder) throws IOException {
        try (ZipFile merged = new ZipFile(jar.toFile());
                Stream<Path> files = Files.walk(Path.of(folder))) {
            assertThat(merged.stream()
                            .filter(entry ->
                                    !entry.isDirectory() && entry.getName().startsWith(folder + "/"))
                            .map(entry -> Path.of(entry.getName())))
                    .containsExactlyInAnyOrderElementsOf(
                            files.filter(Files::isRegularFile).toList());
        }
    }

    @Test
    void aloneInAFolderItIsTheCommandLine(@TempDir Path folder) throws Exception {
        Files.copy(jar, folder.resolve("pp10.jar"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String example = Path.of("projects-examples/counter").toAbsolutePath().toString();
        Process process = new ProcessBuilder(java, "-jar", "pp10.jar", "run", example)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("input"), "5\n").toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(process.getInputStream()).hasContent("6");
        assertThat(process.waitFor()).isZero();
    }

    /** Those jars on the class path whose classes are in ours; the rest are for tests. */
    private List<Path> libraries() throws IOException {
        List<Path> libraries = new ArrayList<>();
        try (ZipFile merged = new ZipFile(jar.toFile())) {
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
                if (entry.endsWith(".jar") && !Files.isSameFile(Path.of(entry), jar)) {
                    try (ZipFile library = new ZipFile(entry)) {
                        if (library.stream()
                                .map(ZipEntry::getName)
                                .anyMatch(name -> name.endsWith(".class") && merged.getEntry(name) != null)) {
                            libraries.add(Path.of(entry));
                        }
                    }
                }
            }
        }
        return libraries;
    }

    private static Set<String> linesOf(ZipFile zip, String name) throws IOException {
        assertThat(zip.getEntry(name)).as(name).isNotNull();
        return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), StandardCharsets.ISO_8859_1)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.toSet());
    }
}
