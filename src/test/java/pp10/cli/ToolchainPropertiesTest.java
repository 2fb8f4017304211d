package pp10.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.util.Files;
import pp10.compiler.GeneratedProgram;
import pp10.compiler.ProgramGenerator;
import pp10.object.format.FormatWriter;
import pp10.project.BuiltFile;
import pp10.project.InputFile;
import pp10.source.SourceText;

/** What holds however a program is packed, linked and loaded. */
class ToolchainPropertiesTest {
    private static final List<String> ODD_WORDS = List.of(
            "",
            "0",
            "1",
            "2",
            "-1",
            "9",
            "67108864",
            "2147483647",
            "9223372036854775807",
            "?",
            "end",
            "main",
            "tax",
            "code",
            "data",
            "var",
            "function",
            "module",
            "'",
            "BND",
            "CAL",
            "LEV",
            "RET",
            "^",
            ".data",
            "x:");

    @Property(tries = 15, seed = "7")
    void aProgramPrintsTheSameUnderEveryBaseLibrarySplitAndOption(@ForAll long seed) {
        Random random = new Random(seed);
        GeneratedProgram program = ProgramGenerator.generate(seed);
        inScratchFolder(shell -> {
            String expected =
                    shell.write("whole.pp", program.source()).ok("run whole.pp").out();
            List<SourceText> units = program.split(1 + random.nextInt(5), seed);
            units.forEach(unit -> shell.write(unit.name(), unit.text()));
            List<String> inputs = pack(shell, units, random);
            String options = Stream.of(" --gc", " --strip", " --bind-now")
                    .filter(option -> random.nextBoolean())
                    .collect(Collectors.joining());
            shell.ok("link " + String.join(" ", inputs) + " -o out.ppx" + options);
            String loading = " --code-base " + random.nextInt(3) * random.nextInt(9999) + " --data-base "
                    + random.nextInt(3) * random.nextInt(9999) + (random.nextBoolean() ? " --relocate registers" : "")
                    + (random.nextInt(4) == 0 ? " --pages 4,3,lru --tlb 2" : "");
            assertThat(shell.ok("run out.ppx" + loading).out())
                    .as(inputs + options + loading)
                    .isEqualTo(expected);

            String text = shell.read("out.ppx");
            assertThat(FormatWriter.text(
                            BuiltFile.of(InputFile.of(shell.path("out.ppx"), new SourceText("out.ppx", text)))
                                    .executable()))
                    .isEqualTo(text);
            if (!text.contains("\nneeds ")) {
                shell.write("plain", shell.ok("link out.ppx --listing").out());
                assertThat(shell.ok("run plain" + loading).out()).isEqualTo(expected);
            }
        });
    }

    @Property(tries = 2, seed = "8")
    void noMutationOfAnyKindOfFileThrows(@ForAll long seed) {
        mutateEachKind(seed, 25);
    }

    /** Changes a word or a line at a time, which gets further into a reader than a changed byte does. */
    static void mutateEachKind(long seed, int rounds) {
        Random random = new Random(seed);
        Shell lessons = new Shell(Path.of("projects-examples"));
        inScratchFolder(shell -> {
            Stream.of(
                            "assembly/powers.pasm",
                            "own-compiler/countdown.pcode",
                            "library/tools.ppa",
                            "shared-library/tax.pps")
                    .forEach(file -> shell.write(file.substring(file.indexOf('/') + 1), lessons.read(file)));
            Stream.of("assembly", "library", "shared-library", "factorial")
                    .forEach(name -> shell.write(name + ".pp", lessons.read(name + "/main.pp")));
            shell.write("maths.src", lessons.read("factorial/maths.pp")).ok("compile maths.src");
            shell.ok("link shared-library.pp tax.pps -o main.ppx");
            Map<String, String> users = new TreeMap<>(Map.of(
                    "powers.pasm",
                    "assembly.pp powers.pasm",
                    "countdown.pcode",
                    "countdown.pcode",
                    "tools.ppa",
                    "library.pp tools.ppa",
                    "tax.pps",
                    "main.ppx",
                    "main.ppx",
                    "main.ppx",
                    "maths.ppo",
                    "factorial.pp maths.ppo"));
            users.forEach((file, inputs) -> {
                String sound = shell.read(file);
                for (int round = 0; round < rounds; round++) {
                    String mutant = mutate(random.nextBoolean() ? sound : mutate(sound, random), random);
                    shell.write(file, mutant);
                    for (String command : List.of(
                            "dump " + file,
                            "link " + inputs + " --gc --explain --listing",
                            "graph " + inputs + " --of flow",
                            "run " + inputs + " --max-steps 500 --stack 9999 --data-base 3 --trace instructions")) {
                        assertThatCode(() -> shell.pp10(command, "4 6"))
                                .as("%s%n%s", command, mutant)
                                .doesNotThrowAnyException();
                    }
                }
                shell.write(file, sound);
            });
        });
    }

    private static String mutate(String text, Random random) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        int at = random.nextInt(lines.size());
        switch (random.nextInt(6)) {
            case 0 -> lines.remove(at);
            case 1 -> lines.add(at, lines.get(random.nextInt(lines.size())));
            case 2 -> Collections.swap(lines, at, random.nextInt(lines.size()));
            default -> {
                String[] words = lines.get(at).strip().split(" +");
                words[random.nextInt(words.length)] = ODD_WORDS.get(random.nextInt(ODD_WORDS.size()));
                lines.set(at, String.join(" ", words));
            }
        }
        return String.join("\n", lines);
    }

    /** Deals the modules out among plain inputs, a partial link, a library and two shared libraries. */
    private static List<String> pack(Shell shell, List<SourceText> units, Random random) {
        List<String> makers = List.of(
                "",
                "link --partial -o part.ppo",
                "archive -o lib.ppa",
                "link --shared -o one.pps",
                "link --shared -o two.pps");
        Map<String, List<String>> dealt = new TreeMap<>();
        units.stream()
                .skip(1)
                .forEach(unit -> dealt.computeIfAbsent(
                                makers.get(random.nextInt(makers.size())), key -> new ArrayList<>())
                        .add(unit.name()));
        List<String> inputs = new ArrayList<>(List.of(units.get(0).name()));
        dealt.forEach((maker, files) -> {
            if (maker.isEmpty()) {
                inputs.addAll(files);
            } else {
                shell.ok(maker + " " + String.join(" ", files));
                inputs.add(maker.substring(maker.lastIndexOf(' ') + 1));
            }
        });
        Collections.shuffle(inputs, random);
        return inputs;
    }

    private static void inScratchFolder(Consumer<Shell> work) {
        File folder = Files.newTemporaryFolder();
        try {
            work.accept(new Shell(folder.toPath()));
        } finally {
            Files.delete(folder);
        }
    }
}
