package pp10.vm.paging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pp10.cli.Shell;

class PagerTest {
    private static final String TEXTBOOK = "70120304230321201701";
    private static final String BELADY = "123412512345";

    @ParameterizedTest
    @CsvSource({
        TEXTBOOK + ", 3, FIFO, 15",
        TEXTBOOK + ", 3, LRU, 12",
        TEXTBOOK + ", 3, LFU, 13",
        BELADY + ", 3, FIFO, 9",
        BELADY + ", 4, FIFO, 10",
        BELADY + ", 3, LRU, 10",
        BELADY + ", 4, LRU, 8"
    })
    void referenceStringsGiveTheirKnownFaults(String pages, int frames, PagingOptions.Policy policy, int faults) {
        Pager pager = new Pager(new PagingOptions(10, frames, policy, 0));
        pages.chars().forEach(digit -> pager.access((digit - '0') * 10L + 3));
        assertThat(pager.counts()).isEqualTo(new Pager.Counts(pages.length(), faults, 0));
    }

    @Test
    void aPageThatLeavesItsFrameLeavesTheTlb() {
        Pager pager = new Pager(new PagingOptions(1, 2, PagingOptions.Policy.FIFO, 4));
        List.of(0, 1, 0).forEach(pager::access);
        assertThat(pager.access(2).evicted()).hasValue(0);
        assertThat(pager.tlb()).containsExactly(1L, 2L);
        assertThat(pager.access(0)).matches(outcome -> outcome.fault() && !outcome.inTlb());
        assertThat(pager.counts().tlbHits()).isEqualTo(1);
    }

    @Test
    void pagingCountsAccessesThroughAnAddressAndChangesNoOutput(@TempDir Path folder) {
        Shell shell =
                new Shell(folder).write("p.pp", "program p; var a, b, c; begin a := 1; b := a; c := 2; write(a) end.");
        Shell.Result result = shell.ok("run p.pp --pages 2,1,lru --tlb 1");
        assertThat(result.out()).isEqualTo("1\n");
        assertThat(result.err()).contains("accesses 5, faults 3, hits 2", "hits 2, misses 3");
        assertThat(shell.pp10("run p.pp --pages 2,1,dice").status()).isEqualTo(2);
    }
}
