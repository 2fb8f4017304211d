package pp10.analysis.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import pp10.linker.LinkOptions;
import pp10.project.Build;
import pp10.project.Builds;
import pp10.project.BuiltFile;
import pp10.project.InputFile;
import pp10.source.Messages;

/** Builds small programs, and puts their graphs into a few words. */
abstract class GraphTestBase {
    @TempDir
    Path folder;

    /** Links exactly these texts: sources, assembly, or one listing. */
    Build build(LinkOptions options, String... texts) throws IOException {
        List<BuiltFile> files = new ArrayList<>();
        for (String text : texts) {
            String name = "file" + files.size();
            Path path = Files.writeString(folder.resolve(name), text);
            files.add(BuiltFile.of(InputFile.read(path, name, StandardCharsets.UTF_8)));
        }
        return Builds.of(files, options);
    }

    CodeGraphs graphs(String... texts) throws IOException {
        return graphs(LinkOptions.DEFAULT, texts);
    }

    CodeGraphs graphs(LinkOptions options, String... texts) throws IOException {
        Build build = build(options, texts);
        assertThat(build.executable()).as("%s", build.diagnostics()).isNotNull();
        return new CodeGraphs(build.executable(), Messages.ENGLISH);
    }

    static Graph flowOf(CodeGraphs graphs, String routine) {
        return graphs.flow(names(graphs.calls()).indexOf(routine));
    }

    static List<String> names(Graph graph) {
        return graph.nodes().stream().map(Graph.Node::name).toList();
    }

    /** Each as {@code from > to label}, with {@code !} for {@code >} if it is broken. */
    static List<String> edges(Graph graph) {
        List<String> names = names(graph);
        return graph.edges().stream()
                .map(edge -> (names.get(edge.from()) + (edge.isBroken() ? " ! " : " > ") + names.get(edge.to()) + " "
                                + edge.label())
                        .strip())
                .toList();
    }

    /** A listing, from instructions with commas between them. */
    static String listing(String instructions) {
        return instructions.replace(", ", "\n") + "\n";
    }
}
