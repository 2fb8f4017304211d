package pp10.workbench.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pp10.analysis.graph.CodeGraphs;
import pp10.analysis.graph.Graph;
import pp10.analysis.graph.Graph.Node;
import pp10.analysis.graph.ImportGraph;
import pp10.object.Executable;
import pp10.project.Build;
import pp10.source.Messages;

/** The graphs of one build. One whose link fails has only its imports. */
record Analysis(Build build, Graph imports, @Nullable CodeGraphs code, Graph calls) {
    private static final Graph EMPTY = new Graph("", List.of(), List.of());

    static Analysis of(Build build, Messages messages) {
        Executable program = build.executable();
        CodeGraphs code = program == null ? null : new CodeGraphs(program, messages);
        return new Analysis(
                build, ImportGraph.of(build, messages).orElse(EMPTY), code, code == null ? EMPTY : code.calls());
    }

    /** The units, or the routines. */
    List<Node> choices(GraphKind kind) {
        return kind == GraphKind.IMPORTS
                ? imports.nodes()
                : calls.nodes().subList(0, code == null ? 0 : code.routineCount());
    }

    /** The flow is that of one of the {@link #choices}. */
    Graph graph(GraphKind kind, int choice) {
        return switch (kind) {
            case IMPORTS -> imports;
            case CALLS -> calls;
            case FLOW -> code == null ? EMPTY : code.flow(choice);
        };
    }
}
