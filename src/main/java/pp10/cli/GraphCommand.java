package pp10.cli;

import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pp10.analysis.graph.CodeGraphs;
import pp10.analysis.graph.Dot;
import pp10.analysis.graph.ImportGraph;
import pp10.linker.LinkOptions;
import pp10.object.Executable;
import pp10.project.Build;

/** {@code pp10 graph}: prints a graph of the program in Graphviz's dot. */
@CommandLine.Command(sortOptions = false, abbreviateSynopsis = true)
final class GraphCommand extends Subcommand {
    /** What {@code --of} takes. */
    enum Kind {
        IMPORTS,
        CALLS,
        FLOW
    }

    @Mixin
    Inputs inputs = new Inputs();

    @Option(names = "--of", paramLabel = "imports|calls|flow")
    Kind kind = Kind.IMPORTS;

    GraphCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        Build build = inputs.build(console, LinkOptions.DEFAULT);
        int status = console.report(build);
        Executable program = build.executable();
        if (kind == Kind.IMPORTS) {
            ImportGraph.of(build, console.messages()).map(Dot::text).ifPresent(console::print);
        } else if (program != null) {
            CodeGraphs graphs = new CodeGraphs(program, console.messages());
            if (kind == Kind.CALLS) {
                console.print(Dot.text(graphs.calls()));
            } else {
                Dot.print("flow", IntStream.range(0, graphs.routineCount()).mapToObj(graphs::flow), console::print);
            }
        }
        return status;
    }
}
