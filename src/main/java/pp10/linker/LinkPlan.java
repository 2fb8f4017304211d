package pp10.linker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pp10.source.Names;

/** A whole link: takes members from libraries, puts the units in order, applies the options, and calls the linker. */
public final class LinkPlan {
    private LinkPlan() {}

    /** The names of {@code otherModules} serve only as hints for a misspelt one. */
    public static Link link(List<LinkInput> given, List<Library> libraries, LinkOptions options, List<String> otherModules) {
        Members members = new Members(given, libraries);
        List<LinkInput> units = inOrder(members.units(), options.order());
        List<String> hints = new ArrayList<>(otherModules);
        libraries.forEach(library -> library.members().forEach(member -> hints.add(member.name())));
        Link plain = Linker.link(units, hints);
        return plain.preceded(members.steps(), members.warnings());
    }

    private static List<LinkInput> inOrder(List<LinkInput> units, List<String> order) {
        Map<String, Integer> ranks = new HashMap<>();
        order.forEach(name -> ranks.putIfAbsent(Names.key(name), ranks.size()));
        return units.stream()
                .sorted(Comparator.comparingInt(unit -> ranks.getOrDefault(Names.key(unit.name()), ranks.size())))
                .toList();
    }
}
