package pp10.analysis.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import pp10.linker.LinkOptions;
import pp10.object.Executable;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.source.Messages;

class GraphsTest extends GraphTestBase {
    private static final String MAIN = """
            program main;
            import from counter : count, bump;
            export : step;
            var n, step;
            begin
              read(n);
              step := 2;
              while count < n do bump;
              write(count)
            end.
            """;
    private static final String COUNTER = """
            module counter;
            import from main : step;
            export : count, bump;
            var calls, count;
            procedure bump; begin count := count + step end;
            """;

    @Test
    void thereIsOneImportEdgeForEachPairOfUnits() throws IOException {
        assertThat(edges(imports(MAIN, COUNTER))).containsExactly("main > counter count, bump", "counter > main step");
    }

    @Test
    void aFailedLinkShowsItsMissingModuleAndItsRefusedImport() throws IOException {
        Graph graph = imports(
                "program main; import from gone : a; import from GONE : b; import from m : hidden; begin a; b; hidden end.",
                "module m; procedure hidden; begin end;");
        assertThat(edges(graph)).containsExactly("main ! gone a, b", "main ! m hidden");
        assertThat(graph.nodes()).extracting(Graph.Node::isMissing).containsExactly(false, false, true);
    }

    @Test
    void blocksEndAtJumpsAndNotAtCalls() throws IOException {
        Graph flow = graphs(MAIN, COUNTER).flow(0);
        assertThat(flow.nodes())
                .extracting(Graph.Node::title)
                .containsExactly("B1 · lines 6–7", "B2 · line 8", "B3 · line 8", "B4 · lines 9–10");
        assertThat(edges(flow))
                .containsExactly(
                        "main:0 > main:6", "main:6 > main:12 true", "main:6 > main:14 false", "main:12 > main:6");
        assertThat(flow.nodes().get(2).rows())
                .extracting(row -> (row.text() + " " + row.note()).strip())
                .containsExactly(
                        "live in: n, step, counter.count",
                        "12 CAL 18 counter.bump",
                        "13 BRN 6",
                        "live out: n, step, counter.count");
    }

    @Test
    void callsShowRecursionNestingAndWhatNothingCalls() throws IOException {
        Graph calls = graphs("""
                program main;
                procedure unused; begin end;
                procedure outer(n: integer);
                  procedure inner; begin outer(n - 1); outer(n - 2) end;
                begin if n > 0 then inner end;
                begin outer(2) end.""").calls();
        assertThat(names(calls)).containsExactlyInAnyOrder("main", "main.unused", "main.outer", "main.outer.inner");
        assertThat(edges(calls))
                .containsExactlyInAnyOrder(
                        "main > main.outer", "main.outer > main.outer.inner", "main.outer.inner > main.outer");
    }

    @Test
    void theBodyIsFoundWhenTheProgramIsNotLinkedFirst() throws IOException {
        assertThat(edges(graphs(COUNTER, MAIN).calls())).containsExactly("main > counter.bump");
    }

    @Test
    void assemblyHasRelativeJumpsLoopLabelsAndJumpsIntoOtherRoutines() throws IOException {
        CodeGraphs graphs = graphs("""
                .program main
                .text
                        CAL first
                        CAL second
                        HLT
                first:  LDI 0
                        BZR first
                        BRN second
                second: LDI 1
                loop:   BZE loop
                        RET
                """);
        assertThat(edges(graphs.calls()))
                .containsExactly("main > main.first", "main > main.second", "main.first > main.second jumps");
        assertThat(edges(graphs.flow(1)))
                .containsExactly(
                        "main.first:4 > main.first:6 true",
                        "main.first:4 > main.first:4 false",
                        "main.first:6 > main.first:7");
    }

    @Test
    void aListingThatLeavesItsCodeSaysSo() throws IOException {
        CodeGraphs graphs = graphs(listing("INT 0, CAL 99, LDI 0, BZE 0, PRN"));
        assertThat(edges(graphs.calls())).containsExactly("listing ! @99");
        assertThat(edges(graphs.flow(0))).contains("listing:4 ! listing:5");
    }

    @Test
    void aHugeGraphIsCutDownToTheNodesNearOne() throws IOException {
        String chain = IntStream.range(1, 5000)
                .mapToObj(i -> "procedure p" + i + "; begin p" + (i - 1) + " end;\n")
                .collect(Collectors.joining());
        Graph calls = graphs("program main; procedure p0; begin end;\n" + chain + "begin p4999 end.")
                .calls();
        Neighbourhood part = Neighbourhood.of(calls, names(calls).indexOf("main.p100"), Messages.ENGLISH);
        assertThat(part.total()).isEqualTo(5001);
        assertThat(names(part.graph())).hasSize(Neighbourhood.MAX_NODES).contains("main.p100");
        assertThat(part.border()).containsExactlyInAnyOrder("main.p70", "main.p129");
        assertThat(edges(part.graph())).hasSize(Neighbourhood.MAX_NODES - 1).contains("main.p100 > main.p99");
    }

    @Property(tries = 300, seed = "7")
    void anyCodeAtAllHasEachInstructionInExactlyOneBlock(@ForAll("code") List<Instruction> code) {
        CodeGraphs graphs = new CodeGraphs(new Executable(code, 4, List.of(), List.of()), Messages.ENGLISH);
        assertThat(IntStream.range(0, graphs.routineCount())
                        .mapToObj(graphs::flow)
                        .flatMap(flow -> flow.nodes().stream())
                        .flatMap(node -> node.rows().stream())
                        .filter(Graph.Row::isInstruction)
                        .map(Graph.Row::address)
                        .sorted())
                .containsExactlyElementsOf(
                        IntStream.range(0, code.size()).boxed().toList());
        assertThat(graphs.calls().nodes()).hasSizeGreaterThanOrEqualTo(graphs.routineCount());
    }

    @Provide
    Arbitrary<List<Instruction>> code() {
        Arbitrary<Opcode> common =
                Arbitraries.of(Opcode.LDA, Opcode.LDL, Opcode.BZE, Opcode.CAL, Opcode.ENT, Opcode.LDV);
        Arbitrary<Long> operands = Arbitraries.frequencyOf(
                Tuple.of(9, Arbitraries.longs().between(-3, 30)), Tuple.of(1, Arbitraries.longs()));
        return Combinators.combine(Arbitraries.oneOf(common, Arbitraries.of(Opcode.class)), operands)
                .as(Instruction::of)
                .list()
                .ofMinSize(1)
                .ofMaxSize(40);
    }

    private Graph imports(String... texts) throws IOException {
        return ImportGraph.of(build(LinkOptions.DEFAULT, texts), Messages.ENGLISH)
                .orElseThrow();
    }
}
