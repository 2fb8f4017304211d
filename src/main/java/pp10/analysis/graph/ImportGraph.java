package pp10.analysis.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pp10.analysis.graph.Graph.Edge;
import pp10.analysis.graph.Graph.Node;
import pp10.analysis.graph.Graph.Row;
import pp10.analysis.graph.Graph.Subject;
import pp10.linker.Binding;
import pp10.linker.Link;
import pp10.object.Executable;
import pp10.object.Fixup;
import pp10.object.Import;
import pp10.object.PlacedUnit;
import pp10.object.Relocation;
import pp10.object.Segment;
import pp10.object.UnitInfo;
import pp10.object.UnitKind;
import pp10.project.Build;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.Names;

/** A node for each unit, and one edge from a unit to each of those that it imports from. */
public final class ImportGraph {
    private static final int NAMES_ON_AN_EDGE = 3;

    private record Pair(int from, int to) {}

    private final Messages messages;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Map<Pair, Set<String>> names = new LinkedHashMap<>();
    private final Set<Pair> broken = new HashSet<>();

    private ImportGraph(List<UnitInfo> units, @Nullable Executable program, Messages messages) {
        this.messages = messages;
        Set<Integer> stubs = new HashSet<>();
        if (program != null) {
            program.shared().stubs().forEach(table -> stubs.add(table.unit()));
        }
        for (UnitInfo unit : units) {
            Message kind = stubs.contains(nodes.size()) ? Message.of("graph.shared") : kindOf(unit);
            add(new Subject(unit.name(), "", unit.debug().header().line(), List.of()), kind, false);
        }
    }

    /** There is none while a file does not compile. A link that fails has one. */
    public static Optional<Graph> of(Build build, Messages messages) {
        Link link = build.link();
        if (link == null) {
            return Optional.ofNullable(build.executable()).map(program -> ofExecutable(program, messages));
        }
        List<UnitInfo> units =
                link.inputs().stream().map(input -> input.unit().info()).toList();
        ImportGraph graph = new ImportGraph(units, link.executable(), messages);
        for (int unit = 0; unit < units.size(); unit++) {
            for (Import imported : link.inputs().get(unit).unit().imports()) {
                // A link that succeeds leaves out a shared module whose names are imported but never used.
                int module = graph.module(imported.module(), imported.name(), link.executable() == null);
                graph.connect(unit, module, imported.name());
            }
            for (Binding binding : link.bindings().get(unit)) {
                if (binding.error() != null) {
                    graph.broken.add(
                            new Pair(unit, graph.indexOf(binding.imported().module())));
                }
            }
        }
        return Optional.of(graph.finish());
    }

    /** An executable has forgotten its imports, but its operands still point from one unit into another. */
    private static Graph ofExecutable(Executable program, Messages messages) {
        ImportGraph graph =
                new ImportGraph(program.units().stream().map(PlacedUnit::info).toList(), program, messages);
        SymbolIndex symbols = new SymbolIndex(program);
        for (Relocation relocation : program.relocations()) {
            long address = program.code().get(relocation.instruction()).number();
            int from = graph.indexAt(program, Segment.CODE, relocation.instruction());
            int to = graph.indexAt(program, relocation.segment(), address);
            if (from >= 0 && to >= 0 && from != to) {
                graph.connect(
                        from, to, symbols.nameAt(relocation.segment(), address).orElse("@" + address));
            }
        }
        for (Fixup hole : program.shared().fixups()) {
            int from = graph.indexAt(program, Segment.CODE, hole.instruction());
            if (from >= 0) {
                graph.connect(from, graph.module(hole.module(), hole.name(), false), hole.name());
            }
        }
        return graph.finish();
    }

    private static Message kindOf(UnitInfo unit) {
        return unit.kind() == UnitKind.PROGRAM ? Message.of("graph.program") : Message.of("graph.module");
    }

    private int indexOf(String unit) {
        return indexes.getOrDefault(Names.key(unit), -1);
    }

    private int indexAt(Executable program, Segment segment, long address) {
        return program.unitAt(segment, address)
                .map(unit -> indexOf(unit.info().name()))
                .orElse(-1);
    }

    /** A module that is not in the link is known only by the first name that is asked of it. */
    private int module(String name, String symbol, boolean isMissing) {
        if (indexOf(name) < 0) {
            Message kind = isMissing ? Message.of("graph.missing") : Message.of("graph.shared");
            add(new Subject(name, symbol, 0, List.of()), kind, isMissing);
        }
        return indexOf(name);
    }

    private void add(Subject unit, Message kind, boolean isMissing) {
        indexes.putIfAbsent(Names.key(unit.unit()), nodes.size());
        nodes.add(new Node(unit.unit(), unit.unit(), List.of(Row.remark(messages.text(kind))), unit, isMissing));
    }

    private void connect(int from, int to, String name) {
        names.computeIfAbsent(new Pair(from, to), pair -> new LinkedHashSet<>()).add(name);
    }

    private Graph finish() {
        List<Edge> edges = new ArrayList<>();
        names.forEach((pair, all) -> {
            String first = all.stream().limit(NAMES_ON_AN_EDGE).collect(Collectors.joining(", "));
            String rest = all.size() > NAMES_ON_AN_EDGE ? " +" + (all.size() - NAMES_ON_AN_EDGE) : "";
            edges.add(new Edge(pair.from(), pair.to(), first + rest, broken.contains(pair)));
        });
        return new Graph("imports", nodes, edges);
    }
}
