package pp10.compiler;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pp10.source.SourceText;

/** A program from {@link ProgramGenerator}, which can be written as one file or split into modules in any way. */
public record GeneratedProgram(List<Item> items, String body) {
    /** A global or a routine: its name, how it is imported, and its declaration. It uses only earlier items. */
    public record Item(String name, String heading, String text) {}

    /** The whole program in one file. */
    public String source() {
        return split(0, 0).get(0).text();
    }

    /** Deals the items out at random among the program, which comes first, and this many modules. */
    public List<SourceText> split(int modules, long seed) {
        Random random = new Random(seed);
        Map<Item, Integer> homes = new LinkedHashMap<>();
        items.forEach(item -> homes.put(item, random.nextInt(modules + 1)));
        return IntStream.rangeClosed(0, modules)
                .mapToObj(unit -> new SourceText("unit" + unit + ".pp", unit(unit, homes, modules > 0)))
                .toList();
    }

    private String unit(int unit, Map<Item, Integer> homes, boolean exports) {
        List<Item> own = items.stream().filter(item -> homes.get(item) == unit).toList();
        String text = own.stream().map(Item::text).collect(Collectors.joining()) + (unit == 0 ? body : "");
        Set<String> words = new HashSet<>(List.of(text.split("\\W+")));
        StringBuilder head = new StringBuilder((unit == 0 ? "program" : "module") + " unit" + unit + ";\n");
        homes.forEach((item, home) -> {
            if (home != unit && words.contains(item.name())) {
                head.append("import from unit" + home + " : " + item.heading() + ";\n");
            }
        });
        if (exports && !own.isEmpty()) {
            head.append(own.stream().map(Item::name).collect(Collectors.joining(", ", "export : ", ";\n")));
        }
        return head + ProgramGenerator.TYPES + text;
    }
}
