package pp10.linker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pp10.object.ObjectUnit;
import pp10.object.SharedLinks;
import pp10.source.Diagnostic;
import pp10.source.Diagnostic.Note;
import pp10.source.Names;
import pp10.source.Place;

/** A whole link: takes members from libraries, puts the units in order, applies the options, and calls the linker. */
public final class LinkPlan {
    /** The members that nothing asks for stand by too. */
    private record WithMembers(Bystanders others, List<Library> libraries) implements Bystanders {
        @Override
        public List<String> unitNames() {
            return Stream.concat(others.unitNames().stream(), members().map(LinkInput::name))
                    .toList();
        }

        @Override
        public List<LinkInput> units() {
            return Stream.concat(others.units().stream(), members()).toList();
        }

        @Override
        public List<String> suspects(String module) {
            return others.suspects(module);
        }

        @Override
        public List<Note> blindSpots() {
            return others.blindSpots();
        }

        @Override
        public Optional<Place> buried(String module) {
            return others.buried(module);
        }

        private Stream<LinkInput> members() {
            return libraries.stream()
                    .flatMap(library -> library.members().stream().map(unit -> new LinkInput(library.file(), unit)));
        }
    }

    private final Members members;
    private final LinkOptions options;
    private final List<LinkStep> preparation;

    private LinkPlan(Members members, LinkOptions options) {
        this.members = members;
        this.options = options;
        this.preparation = new ArrayList<>(members.steps());
    }

    public static Link link(
            List<LinkInput> given, List<Library> libraries, LinkOptions options, Bystanders bystanders) {
        return new LinkPlan(new Members(given, libraries), options).run(new WithMembers(bystanders, libraries));
    }

    private Link run(Bystanders hints) {
        // The units are first linked just as they are, so that no option hides an error or blunts its message.
        Link link = Linker.link(inOrder(members.units()), hints);
        List<Diagnostic> warnings = new ArrayList<>(members.warnings());
        if (link.executable() != null) {
            warnings.addAll(AbsoluteChecks.of(link));
        }
        boolean isPlain = !options.dropUnreached()
                && !options.strip()
                && link.inputs().stream().noneMatch(this::isShared);
        if (link.executable() != null && !isPlain) {
            List<LinkInput> units = options.dropUnreached() ? withoutUnreached(link) : link.inputs();
            link = withStubs(options.strip() ? stripped(units) : units);
        }
        return link.preceded(preparation, warnings);
    }

    private List<LinkInput> inOrder(List<LinkInput> units) {
        Map<String, Integer> ranks = new HashMap<>();
        options.order().forEach(name -> ranks.putIfAbsent(Names.key(name), ranks.size()));
        return units.stream()
                .sorted(Comparator.comparingInt(unit -> ranks.getOrDefault(Names.key(unit.name()), ranks.size())))
                .toList();
    }

    private List<LinkInput> withoutUnreached(Link link) {
        Reachability reachability = new Reachability(link, this::isShared);
        List<LinkInput> units = new ArrayList<>();
        for (int i = 0; i < link.inputs().size(); i++) {
            LinkInput input = link.inputs().get(i);
            Compactor compactor = new Compactor(input.unit(), reachability.instructionsOf(i));
            preparation.addAll(compactor.steps());
            units.add(new LinkInput(input.file(), compactor.compacted()));
        }
        return units;
    }

    private List<LinkInput> stripped(List<LinkInput> units) {
        preparation.add(new LinkStep.Strip());
        return units.stream()
                .map(input -> new LinkInput(input.file(), input.unit().stripped()))
                .toList();
    }

    /** Links with stubs in place of the shared modules. The stubs come last, so that the table is one run of cells. */
    private Link withStubs(List<LinkInput> units) {
        List<LinkInput> inputs =
                new ArrayList<>(units.stream().filter(unit -> !isShared(unit)).toList());
        Set<String> used = new HashSet<>();
        inputs.forEach(input -> input.unit().fixups().forEach(fixup -> used.add(fixup.key())));
        Set<String> libraries = new LinkedHashSet<>();
        List<SharedLinks.Stubs> tables = new ArrayList<>();
        for (LinkInput module : units.stream().filter(this::isShared).toList()) {
            libraries.add(members.sharedHome(module).orElseThrow().fileName());
            ObjectUnit stubs = StubUnit.of(module.unit().info(), used);
            if (!stubs.imports().isEmpty()) {
                preparation.add(new LinkStep.MakeStubs(
                        module.name(), stubs.imports().size(), stubs.code().size()));
                tables.add(new SharedLinks.Stubs(inputs.size(), stubs.imports()));
                inputs.add(new LinkInput(
                        module.file(),
                        new ObjectUnit(stubs.info(), stubs.code(), List.of(), List.of(), stubs.relocations())));
            }
        }
        Set<String> sharedModules = units.stream()
                .filter(this::isShared)
                .map(unit -> Names.key(unit.name()))
                .collect(Collectors.toSet());
        return Linker.linkShared(
                inputs,
                sharedModules,
                new SharedLinks(List.copyOf(libraries), options.bindNow() && !libraries.isEmpty(), tables, List.of()));
    }

    private boolean isShared(LinkInput unit) {
        return members.sharedHome(unit).isPresent();
    }
}
