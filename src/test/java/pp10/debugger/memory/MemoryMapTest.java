package pp10.debugger.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.debugger.HistoryLimits;
import pp10.debugger.Move;
import pp10.debugger.Run;
import pp10.loader.LoadOptions;
import pp10.pcode.Opcode;
import pp10.vm.Cell;
import pp10.vm.CellKind;

class MemoryMapTest {
    @Test
    void framesNameTheirCellsAndGlobalsAreGroupedByUnit() {
        List<String> picture = Run.factorial(2).to("maths.pp", 10).picture();
        assertThat(picture.stream().map(line -> line.replaceAll("to=\\d+", "to")))
                .containsExactly(
                        "main: k=2",
                        "maths: calls=2",
                        "fact(2): result=undefined n=2 return to saved FP=→ -1",
                        "operands: address=→ 2 integer=2",
                        "fact(1): result=undefined n=1 return to saved FP=→ 5");
    }

    @Test
    void aNestedRoutineHasItsStaticLinkAndASubBlockAFrameOfItsOwn() {
        Run run = Run.of(Run.EVERYTHING).given("1 9").to("main.pp", 15);
        assertThat(run.picture().stream().skip(1).map(line -> line.replaceAll("to=\\d+", "to")))
                .containsExactly(
                        "operands: integer=1 integer=1",
                        "total(→ 1000000000): result=undefined p=→ 1000000000 return to saved FP=→ -1 sum=0",
                        "sub-block: saved FP=→ 14 rest=0",
                        "add(0, 9): var into=→ 15 amount=9 static link=→ 14 return to saved FP=→ 16",
                        "heap: node: value=9 next=nil");
    }

    @Test
    void atEveryInstructionTheBlocksTileTheStackAndEachNameIsOnTheRightKindOfCell() {
        Run run = Run.of(Run.EVERYTHING).given("3\n5 6 7\n");
        int depth = 1;
        while (run.forward(Move.INSTRUCTION).moment().canGoOn()) {
            MemoryMap memory = run.moment().memory();
            Opcode last =
                    run.program.image().instructionAt(run.moment().last().pc()).opcode();
            depth += last == Opcode.CAL ? 1 : last == Opcode.RET ? -1 : 0;
            assertThat(memory.calls()).hasSize(depth);
            assertTiled(memory);
            Rows rows = new Rows(memory, new Folding());
            for (int i = 0; i < rows.count(); i++) {
                Row row = rows.get(i);
                Part.Role role = row.part() == null ? null : row.part().role();
                CellKind kind = row.cell(memory).map(Cell::kind).orElse(null);
                assertThat(role == Part.Role.RETURN_ADDRESS).isEqualTo(kind == CellKind.RETURN_ADDRESS);
                assertThat(role != Part.Role.SAVED_FP || kind == CellKind.SAVED_FP)
                        .isTrue();
                assertThat(role != null
                                || row.block().kind() == Block.Kind.OPERANDS
                                || row.block().kind() == Block.Kind.HEAP)
                        .isTrue();
                assertThat(row.address() != memory.state().fp() || role == Part.Role.SAVED_FP)
                        .isTrue();
            }
        }
    }

    @Property(seed = "5", tries = 150)
    void anyListingCanBeDrawn(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> choices = List.of(
                "CAL #", "ENT 1", "ENT 0", "LEV", "RET", "LDL -1", "LDL 0", "LDV", "DUP", "STO", "LDI #", "INT 2",
                "NEW 2", "LDA #");
        String listing = "INT 2\n"
                + IntStream.range(0, 12)
                        .mapToObj(i -> choices.get(random.nextInt(choices.size()))
                                        .replace("#", Integer.toString(random.nextInt(12)))
                                + "\n")
                        .collect(Collectors.joining());
        Run run = Run.of(listing);
        for (int i = 0; i < 30 && run.forward(Move.INSTRUCTION).moment().canGoOn(); i++) {
            assertTiled(run.moment().memory());
            assertThat(run.picture()).hasSameSizeAs(run.moment().memory().blocks());
        }
    }

    @Test
    void aMillionCellArrayUnfoldsAndEachRowIsFoundByItsAddress() {
        Run run = Run.of(
                "program main; var a: array[1..500000] of record x: integer; ok: boolean end; c: char;\nbegin a[7].x := 5; c := 'é' end.");
        MemoryMap memory = run.forward(Move.CONTINUE).moment().memory();
        Folding folding = new Folding();
        assertThat(run.picture(folding).get(0))
                .startsWith("main: a=[(x: 0, ok: false), ")
                .endsWith("…] c='é'");
        folding.toggle(new Rows(memory, folding).get(0).node());
        folding.toggle(new Rows(memory, folding).get(7).node());
        Rows rows = new Rows(memory, folding);
        assertThat(rows.count()).isEqualTo(500_004);
        assertThat(IntStream.of(7, 8, 9, 10, 500_002, 500_003)
                        .mapToObj(rows::get)
                        .map(row -> row.node().name()))
                .containsExactly("a[7]", "a[7].x", "a[7].ok", "a[8]", "a[500000]", "c");
        assertThat(IntStream.of(0, 12, 13, 15, 999_999, 1_000_000).map(rows::indexOf))
                .containsExactly(1, 8, 9, 10, 500_002, 500_003);
    }

    @Test
    void aDisposedBlockGoesAndItsPointerSaysSo() {
        Run run = Run.of("program main; var p, q: ^real;\nbegin new(p); dispose(p); new(q); q^ := 1.5 end.")
                .forward(Move.CONTINUE);
        assertThat(run.picture())
                .containsExactly("main: p=→ 1000000000 (disposed) q=→ 1000000000", "heap: real: ^=1.5");
    }

    @Test
    void theOldestCallsOfAnEndlessRecursionAreOneBlock() {
        String source =
                "program main; var n;\nprocedure p; begin n := n + 1; if n < 150000 then p else\nwrite(n) end; begin p end.";
        Run run = new Run(Run.build(source), LoadOptions.DEFAULT, HistoryLimits.DEFAULT).to("main.pp", 3);
        MemoryMap memory = run.moment().memory();
        assertThat(memory.calls()).hasSize(FrameWalker.MAX_CALLS);
        assertThat(memory.blocks().get(1).kind()).isEqualTo(Block.Kind.OLDER_CALLS);
        assertThat(new Rows(memory, new Folding()).count()).isEqualTo(150_001);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0 | -12 | -12
            0 | 1.5 |
            0 | 9223372036854775808 |
            1 | 2 | 2.0
            1 | 1e999 |
            2 | TRUE | true
            2 | 1 |
            3 | é | 'é'
            3 | '''' | ''''
            3 | chr(10) | chr(10)
            4 | nil | nil
            4 | 1000000000 | → 1000000000
            4 | 1000000009 |
            """)
    void aCellTakesOnlyValuesOfItsType(int address, String typed, String shown) {
        MemoryMap memory = Run.of(
                        "program main; var i: integer; r: real; b: boolean; c: char; p: ^char; begin new(p); dispose(p); new(p) end.")
                .forward(Move.CONTINUE)
                .moment()
                .memory();
        Row row = new Rows(memory, new Folding()).get(address);
        Optional<Cell> cell =
                CellText.parse(typed, row.cell(memory).orElseThrow(), row.node().type(), memory);
        assertThat(cell.map(parsed -> Values.text(parsed, row.node().type())).orElse(null))
                .isEqualTo(shown);
    }

    private static void assertTiled(MemoryMap memory) {
        int next = 0;
        for (Block block : memory.blocks()) {
            if (block.kind() != Block.Kind.HEAP) {
                assertThat(block.first()).isEqualTo(next).isLessThan(block.end());
                next = block.end();
            }
        }
        assertThat(next).isEqualTo(memory.state().sp() + 1);
    }
}
